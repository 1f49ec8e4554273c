import { SaxesParser } from 'saxes'
import { InputError } from '../../../InputError'
import { decodeText } from '../../bytes/decodeText'
import type { Source } from '../../format'
import { COMMENT, element, MAX_DEPTH, TEXT, type Element } from './element'
import { endOfPlainObject, linesWithin, PLAIN_OBJECT_DEPTH, PlainObject, type Passage } from './plainObjects'
import type { Style } from './style'

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'

const OPEN = 0x3c
const CLOSE = 0x3e
const AMPERSAND = 0x26
const NEWLINE = 0x0a

function hasAt(bytes: Uint8Array, at: number, word: string): boolean {
  for (let i = 0; i < word.length; i++) if (bytes[at + i] !== word.charCodeAt(i)) return false
  return true
}

export function countLines(bytes: Uint8Array): number {
  let count = 0
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) count++
  return count
}

/** Where the cells that start at `start` end, or -1 if they hold anything that needs a real parser. */
function endOfCells(bytes: Uint8Array, start: number, tag: string): number {
  let end = bytes.indexOf(OPEN, start)
  while (end >= 0 && (hasAt(bytes, end, '<tile gid="') || hasAt(bytes, end, '<tile/>'))) {
    end = bytes.indexOf(OPEN, end + 1)
  }
  return end >= 0 && hasAt(bytes, end, `</${tag}`) && !bytes.subarray(start, end).includes(AMPERSAND)
    ? end
    : -1
}

/** Text stays among the children only where it is mixed with them. */
function settleText(closed: Element, spaces: ReadonlySet<Element>): void {
  if (closed.children.length === 0) return
  const others = closed.children.filter(({ tag }) => tag !== TEXT)
  if (others.length === closed.children.length) return
  if (others.length > 0 && closed.children.every((child) => child.tag !== TEXT || spaces.has(child))) {
    closed.children = others.slice()
  } else if (others.every(({ tag }) => tag === COMMENT)) {
    const text = closed.children
      .map(({ tag, attributes }) => (tag === TEXT ? (attributes.get(TEXT) as string) : ''))
      .join('')
    const isProperty = closed.tag === 'property' || closed.tag === 'item'
    closed.children = []
    if (!isProperty) closed.attributes.set(TEXT, text)
    else if (!closed.attributes.get('value')) closed.attributes.set('value', text)
  }
}

function styleOf(text: string, rootStart: number, rootEnd: number): Style {
  const before = text.slice(0, rootStart).replaceAll('\r\n', '\n')
  const after = text.slice(rootEnd).replaceAll('\r\n', '\n')
  const indent = /^[^>]*>\r?\n([ \t]*)</.exec(text.slice(rootStart, rootStart + 2000))?.[1] ?? ' '
  return {
    ...(/^[^\n]*\r\n/.test(text) && { crlf: true }),
    ...(indent !== ' ' && { indent }),
    ...(before !== XML_DECLARATION && { before }),
    ...((after === '' || after.trim() !== '') && { after }),
  }
}

/** Layer data goes round the parser as bytes, and plain objects as text. No entity is expanded but XML's own five, and nothing is fetched. */
export function parseXml({ path, bytes }: Source, start: number): { root: Element; style: Style } {
  const parser = new SaxesParser()
  const document = element('')
  const open = [document]
  /** Counts the lines of each run that went round the parser. */
  const skipped = [() => countLines(bytes.subarray(0, start))]
  const fed: string[] = []
  const spaces = new Set<Element>()
  const spacesByText = new Map<string, Element>()
  let [rootStart, tagEnd, fedLength] = [0, 0, 0]

  const here = (): NonNullable<Element['place']> => {
    const { line } = parser
    const runs = skipped.length
    return (linesOn = 0) =>
      `line ${skipped.slice(0, runs).reduce((sum, linesOf) => sum + linesOf(), line + linesOn)}`
  }
  // Indentation is dropped when its parent closes, so one element can stand for each run of it.
  const spaceOf = (text: string): Element => {
    let space = spacesByText.get(text)
    if (!space) {
      spacesByText.set(text, (space = element(TEXT, { [TEXT]: text })))
      spaces.add(space)
    }
    return space
  }
  const addText = (tag: string) => (text: string) => {
    if (open.length === 1) return
    const isSpace = tag === TEXT && text.trim() === ''
    open.at(-1)!.children.push(isSpace ? spaceOf(text) : element(tag, { [TEXT]: text }))
  }
  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: /, '').replace(/\.$/, '')
    throw InputError.inFile(path, `this isn't valid XML: ${cause.slice(0, 100)}`, here()())
  })
  parser.on('opentag', ({ name, attributes }) => {
    const opened = element(name, attributes)
    opened.place = here()
    tagEnd = parser.position
    if (open.length === 1) rootStart = tagEnd
    open.at(-1)!.children.push(opened)
    if (open.push(opened) <= MAX_DEPTH) return
    throw InputError.inFile(
      path,
      `the XML is nested more than ${MAX_DEPTH} deep, which is over the limit`,
      here()(),
    )
  })
  parser.on('closetag', () => {
    settleText(open.pop()!, spaces)
    tagEnd = parser.position
  })
  parser.on('text', addText(TEXT))
  parser.on('cdata', addText(TEXT))
  parser.on('comment', addText(COMMENT))

  const feed = (text: string): void => {
    fed.push(text)
    fedLength += text.length
    parser.write(text)
  }
  /** Takes the plain objects that follow `from`, if the parser is just past a tag in their parent. Gives their end. */
  const takeObjects = (text: string, from: number): number => {
    const { tag, children } = open.at(-1)!
    const isLayer = tag === 'objectgroup' && ['map', 'group'].includes(open.at(-2)!.tag)
    const fits = open.length + PLAIN_OBJECT_DEPTH <= MAX_DEPTH
    if (tagEnd !== fedLength || !fits || !isLayer) return from
    const first = here()
    const passage: Passage = {
      text,
      placeOf: (offset, linesOn = 0) => first(linesWithin(text, from, offset) + linesOn),
    }
    let at = from
    for (let end = endOfPlainObject(text, at); end >= 0; end = endOfPlainObject(text, at)) {
      const object = new PlainObject(passage, text.indexOf('<', at), end)
      if (object.start > at) children.push(spaceOf(text.slice(text[at] === '\r' ? at + 1 : at, object.start)))
      children.push(object)
      at = end
    }
    if (at > from) skipped.push(() => linesWithin(text, from, at))
    return at
  }

  let done = start
  const feedTo = (end: number): void => {
    const text = decodeText({ path, bytes: bytes.subarray(done, end) })
    let from = 0
    for (let at = text.indexOf('<object '); at >= 0; at = text.indexOf('<object ', Math.max(at + 1, from))) {
      feed(text.slice(from, (from += text.slice(from, at).trimEnd().length)))
      from = takeObjects(text, from)
    }
    feed(text.slice(from))
    done = end
  }
  for (let at = bytes.indexOf(OPEN); at >= 0; at = bytes.indexOf(OPEN, Math.max(at + 1, done))) {
    const tag = hasAt(bytes, at, '<data') ? 'data' : hasAt(bytes, at, '<chunk') ? 'chunk' : null
    if (!tag) continue
    feedTo(at)
    const depth = open.length
    feedTo(bytes.indexOf(CLOSE, at) + 1 || bytes.length)
    const inLayer = open.at(tag === 'data' ? -2 : -3)?.tag === 'layer'
    const end = open.length > depth && open.at(-1)!.tag === tag && inLayer ? endOfCells(bytes, done, tag) : -1
    if (end < 0) continue
    const cells = (open.at(-1)!.cells = bytes.subarray(done, end))
    skipped.push(() => countLines(cells))
    done = end
  }
  feedTo(bytes.length)
  parser.close()
  const text = fed.join('')
  return { root: document.children[0]!, style: styleOf(text, text.lastIndexOf('<', rootStart - 1), tagEnd) }
}
