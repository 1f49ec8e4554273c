/** Reads a `.tscn` by the grammar of Godot's text resources. It uses nothing of Belfry's. */

const TOKEN = /\s*(?:(&?"(?:[^"\\]|\\.)*")|(-?\d+(?:\.\d*)?(?:e[-+]?\d+)?)|([A-Za-z_]\w*)|([[\]{}(),:=]))/sy
const KEY = /\s*([^\s=[]+) = /y
const ESCAPES = { b: '\b', t: '\t', n: '\n', f: '\f', r: '\r' }

const unquote = (text) =>
  text
    .slice(text.indexOf('"') + 1, -1)
    .replaceAll(/\\(?:u(.{4})|(.))/gs, (_, code, letter) =>
      code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
    )

/** Gives the sections, each `{ tag, head, fields }`. Ints are bigints, and `Name(…)` is `{ type, args }`. */
export function parseScene(text) {
  let at = 0
  function next() {
    TOKEN.lastIndex = at
    const match = TOKEN.exec(text)
    if (!match) throw new Error(`no token at: ${text.slice(at, at + 60)}`)
    at = TOKEN.lastIndex
    return { quoted: match[1], number: match[2], word: match[3], mark: match[4] }
  }
  function takes(mark) {
    const before = at
    if (next().mark === mark) return true
    at = before
    return false
  }
  function need(mark) {
    if (!takes(mark)) throw new Error(`no ${mark} at: ${text.slice(at, at + 60)}`)
  }
  function listUntil(end, item) {
    const items = []
    while (!takes(end)) {
      if (items.length > 0) need(',')
      items.push(item())
    }
    return items
  }
  function value() {
    const { quoted, number, word, mark } = next()
    if (quoted) return unquote(quoted)
    if (number) return /[.e]/.test(number) ? Number(number) : BigInt(number)
    if (mark === '[') return listUntil(']', value)
    if (mark === '{') return new Map(listUntil('}', () => [value(), (need(':'), value())]))
    if (word === 'true' || word === 'false') return word === 'true'
    need('(')
    return {
      type: word,
      args: listUntil(')', value).map((arg) => (typeof arg === 'bigint' ? Number(arg) : arg)),
    }
  }

  const sections = []
  while (/\S/.test(text.slice(at, at + 9))) {
    KEY.lastIndex = at
    const key = KEY.exec(text)
    if (key) {
      at = KEY.lastIndex
      sections.at(-1).fields[key[1]] = value()
      continue
    }
    need('[')
    const section = { tag: next().word, head: {}, fields: {} }
    while (!takes(']')) section.head[next().word] = (need('='), value())
    sections.push(section)
  }
  return sections
}
