import type { Json } from '../../../level/property'
import { decimalRows } from '../../bytes/decimalRows'
import { Pieces, type Piece } from '../../bytes/Pieces'
import type { Block } from './element'
import { isMap } from './SmallMap'
import { newlineOf, type Style } from './style'
import { numberText } from './values'

/** Objects are maps, so that their keys may be any text in any order. A list may be made as it is printed. */
export type Printable = Json | Map<string, Printable> | Iterable<Printable> | (() => Block)

const PLAIN_WORDS = /^[\w .-]*$/
const SAMPLE_BYTES = 1 << 16
const [COMMA, SPACE] = [0x2c, 0x20]

/** Told from the file's two ends, which is enough for one that was written by a single program. */
export function jsonStyleOf(bytes: Uint8Array): Style {
  const decoder = new TextDecoder()
  const head = decoder.decode(bytes.subarray(0, SAMPLE_BYTES))
  const sample = head + decoder.decode(bytes.subarray(-SAMPLE_BYTES))
  const isTiled = head.startsWith('{ "')
  return {
    ...(head.includes('\r\n') && { crlf: true }),
    ...(!isTiled && { indent: /^\{\r?\n([ \t]+)/.exec(head)?.[1] ?? '' }),
    ...(!isTiled && !sample.includes('\\/') && { plainText: true }),
    ...(/"data": ?\[\d+, /.test(sample) && { spacedNumbers: true }),
    ...(sample.endsWith('\n') && { after: '\n' }),
    ...(/"data": ?\[\d/.test(sample) && !/"data": ?\[[\d, ]+,\r?\n/.test(sample) && { oneLine: true }),
  }
}

/** Tiled's lists have a space after each comma that doesn't end a line. */
function* spaced(pieces: Iterable<Uint8Array>): Generator<Uint8Array> {
  for (const piece of pieces) {
    const wider = new Uint8Array(piece.length + (piece.length >> 1) + 1)
    let length = 0
    for (let at = 0; at < piece.length; at++) {
      const byte = (wider[length++] = piece[at]!)
      if (byte === COMMA && piece[at + 1]! > SPACE) wider[length++] = SPACE
    }
    yield wider.subarray(0, length)
  }
}

async function* escapeSlashes(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const piece of pieces) yield piece.replaceAll('/', '\\/')
}

function escapeLetter(letter: string): string {
  return letter === '/' ? '\\/' : `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`
}

/** Lays the value out as Tiled does, or with ordinary indentation if that is the file's style. */
export function printJson(root: Printable, style: Style): Piece[] {
  const pieces = new Pieces()
  const newline = newlineOf(style)
  const isTiled = style.indent === undefined
  const lineStarts: string[] = []
  const lineAt = (depth: number): string =>
    (lineStarts[depth] ??= style.indent === '' ? '' : newline + (style.indent ?? '    ').repeat(depth))

  const quote = (text: string): string => {
    if (PLAIN_WORDS.test(text)) return `"${text}"`
    const quoted = JSON.stringify(text)
    return style.plainText ? quoted : quoted.replace(/[/\u0080-\uffff]/g, escapeLetter)
  }

  const printBlock = (block: Block, depth: number): void => {
    if (block.encoding === 'base64') {
      pieces.wrap('"', style.plainText ? block.base64() : escapeSlashes(block.base64()), '"')
    } else {
      const rows = decimalRows(block.height, block.rowAt, style.oneLine ? ',' : `,${lineAt(depth)}`)
      pieces.wrap('[', style.spacedNumbers ? spaced(rows) : rows, ']')
    }
  }

  const printList = (items: Iterable<Printable>, depth: number): void => {
    pieces.push('[')
    let count = 0
    for (const item of items) {
      pieces.push(isTiled ? (count > 0 ? ', ' : '') : (count > 0 ? ',' : '') + lineAt(depth + 1))
      print(item, depth + 1)
      count++
    }
    pieces.push(isTiled || count === 0 ? ']' : `${lineAt(depth)}]`)
  }

  /** By depth and key, what comes between one value and the next. */
  const labels: Map<string, string>[] = []
  const labelOf = (key: string, depth: number): string => {
    const known = (labels[depth] ??= new Map())
    let label = known.get(key)
    if (label === undefined) {
      const start = isTiled ? `${lineAt(depth)} ` : lineAt(depth + 1)
      // Joined, not added, so that it is one flat string by the time that it is copied thousands of times.
      known.set(key, (label = [',', start, quote(key), style.indent ? ': ' : ':'].join('')))
    }
    return label
  }

  const printObject = (fields: ReadonlyMap<string, Printable>, depth: number): void => {
    if (isTiled && depth > 0) pieces.push(lineAt(depth))
    pieces.push('{')
    // Tiled puts the outermost object's first key on the line of its brace.
    let skipped = isTiled && depth === 0 ? 1 + newline.length : 1
    fields.forEach((value, key) => {
      pieces.push(skipped > 0 ? labelOf(key, depth).slice(skipped) : labelOf(key, depth))
      skipped = 0
      print(value, depth + 1)
    })
    if (isTiled && depth > 0 && fields.size === 0) pieces.push(newline)
    if (isTiled || fields.size > 0) pieces.push(lineAt(depth))
    pieces.push('}')
  }

  const print = (value: Printable, depth: number): void => {
    if (typeof value === 'string') pieces.push(quote(value))
    else if (typeof value === 'number') pieces.push(isTiled ? numberText(value) : String(value))
    else if (typeof value === 'function') printBlock(value(), depth)
    else if (typeof value !== 'object' || value === null) pieces.push(String(value))
    else if (isMap(value)) printObject(value as Map<string, Printable>, depth)
    else if (Symbol.iterator in value) printList(value, depth)
    else printObject(new Map(Object.entries(value)), depth)
  }

  print(root, 0)
  pieces.push(style.after ? newline : '')
  return pieces.finish()
}
