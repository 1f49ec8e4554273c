import { InputError } from '../../InputError'
import { Pieces } from '../bytes/Pieces'
import { MAX_JSON_DEPTH } from '../json/parseJson'

type Lines = Iterable<string | Uint8Array>

const INDENT = '  '

/** A long list that prints its own lines as they are needed, with `between` from each to the next. */
export class StreamedList {
  constructor(readonly lines: (between: string) => Lines) {}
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
  if (typeof value === 'bigint') return String(value)
  if (!isObject(value)) return JSON.stringify(value) ?? 'null'
  checkDepth(depth, file)
  if (Array.isArray(value)) return `[${value.map((item) => inline(item, depth + 1, file)).join(', ')}]`
  const fields = entriesOf(value).map(
    ([key, field]) => `${JSON.stringify(key)}: ${inline(field, depth + 1, file)}`,
  )
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}'
}

/** A JSON file, piece by piece, with each object of a list on lines of its own. */
export function* printJson(document: object, file: string): Lines {
  const pieces = new Pieces<Lines>()
  const print = (value: unknown, depth: number): void => {
    if (!isObject(value) || (depth > 0 && !takesLines(value))) return pieces.push(inline(value, depth, file))
    checkDepth(depth, file)
    const newLine = `\n${INDENT.repeat(depth + 1)}`
    const lastLine = `\n${INDENT.repeat(depth)}`
    if (value instanceof StreamedList)
      return pieces.wrap(`[${newLine}`, value.lines(`,${newLine}`), `${lastLine}]`)
    const isList = Array.isArray(value)
    let gap = (isList ? '[' : '{') + newLine
    for (const [key, field] of entriesOf(value)) {
      pieces.push(isList ? gap : `${gap}${JSON.stringify(key)}: `)
      print(field, depth + 1)
      gap = `,${newLine}`
    }
    pieces.push(lastLine + (isList ? ']' : '}'))
  }
  print(document, 0)
  pieces.push('\n')
  for (const piece of pieces.finish()) yield* typeof piece === 'string' ? [piece] : piece
}
