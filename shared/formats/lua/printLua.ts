import { decimalRows } from '../bytes/decimalRows'
import { Pieces, type Piece } from '../bytes/Pieces'
import type { Block } from '../tiled/document/element'

/** A map's keys may be any text. A record's are Belfry's own, and those that are `undefined` are left out. */
export type Lua =
  | string
  | number
  | bigint
  | boolean
  | readonly Lua[]
  | ReadonlyMap<string, Lua>
  | LuaRecord
  | (() => Block)

export type LuaRecord = { readonly [key: string]: Lua | undefined }

const KEYWORDS = new Set(
  'and break do else elseif end false for function goto if in local nil not or repeat return then true until while'.split(
    ' ',
  ),
)
const ESCAPES: Readonly<Record<string, string>> = { '"': '\\"', '\\': '\\\\', '\n': '\\n' }

/** In the escapes that every Lua since 5.1 has. Three digits, so that a digit may follow. */
function quoted(text: string): string {
  const escape = (letter: string): string =>
    ESCAPES[letter] ?? (letter > '\x7f' ? letter : `\\${String(letter.charCodeAt(0)).padStart(3, '0')}`)
  return `"${text.replaceAll(/["\\\p{Cc}]/gu, escape)}"`
}

const isList = (value: Lua): value is readonly Lua[] => Array.isArray(value)
const isMap = (value: Lua): value is ReadonlyMap<string, Lua> => value instanceof Map

function entriesOf(table: readonly Lua[] | ReadonlyMap<string, Lua> | LuaRecord): [string, Lua][] {
  if (isList(table)) return table.map((item) => ['', item])
  if (isMap(table)) return Array.from(table, ([key, item]) => [`[${quoted(key)}] = `, item])
  return Object.entries(table).flatMap(([key, item]): [string, Lua][] =>
    item === undefined ? [] : [[KEYWORDS.has(key) ? `["${key}"] = ` : `${key} = `, item]],
  )
}

/** A chunk that returns the table. */
export function printLua(root: LuaRecord): Piece[] {
  const pieces = new Pieces()
  function print(value: Lua, line: string): void {
    const inner = `${line}  `
    if (typeof value === 'string') return pieces.push(quoted(value))
    if (typeof value === 'function') {
      const block = value()
      if (block.encoding === 'base64') return pieces.wrap('"', block.base64(), '"')
      return pieces.wrap(`{${inner}`, decimalRows(block.height, block.rowAt, `,${inner}`), `${line}}`)
    }
    if (typeof value !== 'object') return pieces.push(String(value))
    const entries = entriesOf(value)
    if (entries.length === 0) return pieces.push('{}')
    const isShort = entries.length <= 8 && entries.every(([, item]) => typeof item === 'number')
    for (const [i, [label, item]] of entries.entries()) {
      pieces.push(`${i === 0 ? '{' : ','}${isShort ? ' ' : inner}${label}`)
      print(item, inner)
    }
    pieces.push(isShort ? ' }' : `${line}}`)
  }
  pieces.push('return ')
  print(root, '\n')
  pieces.push('\n')
  return pieces.finish()
}
