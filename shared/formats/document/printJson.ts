import { InputError } from '../../InputError'
import { MAX_JSON_DEPTH } from '../json/parseJson'

type Piece = string | Uint8Array

const INDENT = '  '
const TEXT_PIECE_LENGTH = 1 << 16

/** A long list that prints its own lines as they are needed, with `between` from each to the next. */
export class StreamedList {
  constructor(readonly lines: (between: string) => Iterable<Piece>) {}
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null
const entriesOf = (value: object): [string, unknown][] =>
  Object.entries(value).filter(([, field]) => field !== undefined)

/** Goes by structure and never by length, so that a small edit can't reflow its neighbours in a diff. */
function takesLines(value: unknown): boolean {
  if (value instanceof StreamedList) return true
  if (Array.isArray(value)) return value.some(isObject)
  return isObject(value) && Object.values(value).some(takesLines)
}

function checkDepth(depth: number, file: string): void {
  if (depth >= MAX_JSON_DEPTH) throw InputError.inFile(file, 'properties are nested too deep to be saved')
}

function inline(value: unknown, depth: number, file: string): string {
  if (!isObject(value)) return JSON.stringify(value) ?? 'null'
  checkDepth(depth, file)
  if (Array.isArray(value)) return `[${value.map((item) => inline(item, depth + 1, file)).join(', ')}]`
  const fields = entriesOf(value).map(
    ([key, field]) => `${JSON.stringify(key)}: ${inline(field, depth + 1, file)}`,
  )
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}'
}

function* print(value: unknown, depth: number, file: string): Generator<Piece> {
  if (!isObject(value) || (depth > 0 && !takesLines(value))) return yield inline(value, depth, file)
  checkDepth(depth, file)
  const isList = Array.isArray(value) || value instanceof StreamedList
  const newLine = `\n${INDENT.repeat(depth + 1)}`
  yield (isList ? '[' : '{') + newLine
  if (value instanceof StreamedList) yield* value.lines(`,${newLine}`)
  else {
    for (const [i, [key, field]] of entriesOf(value).entries()) {
      yield (i > 0 ? `,${newLine}` : '') + (isList ? '' : `${JSON.stringify(key)}: `)
      yield* print(field, depth + 1, file)
    }
  }
  yield `\n${INDENT.repeat(depth)}${isList ? ']' : '}'}`
}

/** A JSON file, piece by piece, with each object of a list on lines of its own. */
export function* printJson(document: object, file: string): Generator<Piece> {
  let text = ''
  for (const piece of print(document, 0, file)) {
    if (typeof piece === 'string') text += piece
    if (typeof piece === 'string' && text.length < TEXT_PIECE_LENGTH) continue
    if (text) yield text
    if (typeof piece !== 'string') yield piece
    text = ''
  }
  yield `${text}\n`
}
