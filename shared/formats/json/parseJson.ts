import { printParseErrorCode, visit } from 'jsonc-parser'
import { InputError } from '../../InputError'
import { decodeText } from '../bytes/decodeText'
import { placeInText } from '../bytes/placeInText'
import type { Source } from '../format'
import { parseExactJson } from './exactJson'
import {
  CLOSE_LIST,
  closingQuote,
  COLON,
  nextStructure,
  OPEN_LIST,
  OPEN_OBJECT,
  QUOTE,
  skipSpace,
  unsignedList,
  wordAt,
} from './jsonBytes'

/** Room for the deepest groups that a level may have, with nested properties inside them. */
export const MAX_JSON_DEPTH = 320

/** Names the lists of cells in a file: those under one of `keys`, reached only through keys in `within`. */
interface GridKeys {
  readonly keys: readonly string[]
  readonly within: readonly string[]
}

interface Grid {
  readonly start: number
  readonly end: number
  readonly numbers: Uint32Array
}

const NO_GRIDS: GridKeys = { keys: [], within: [] }
const GRID_MARK = '\0grid'

/** Reads the grids, and refuses deep nesting before anything is built from it. */
function findGrids({ path, bytes }: Source, { keys, within }: GridKeys): Grid[] {
  const grids: Grid[] = []
  const mayHoldGrids: boolean[] = []
  let key: string | null = null
  for (let at = nextStructure(bytes, 0); at < bytes.length; at = nextStructure(bytes, at + 1)) {
    const searching = mayHoldGrids.at(-1) ?? true
    if (bytes[at] === QUOTE) {
      const start = at
      at = closingQuote(bytes, start)
      key = searching && bytes[skipSpace(bytes, at + 1)] === COLON ? wordAt(bytes, start) : null
      continue
    }
    if (bytes[at] === OPEN_LIST || bytes[at] === OPEN_OBJECT) {
      const isGrid = bytes[at] === OPEN_LIST && key !== null && keys.includes(key)
      const end = isGrid ? bytes.indexOf(CLOSE_LIST, at) : -1
      const numbers = end < 0 ? null : unsignedList(bytes, at + 1, end)
      if (numbers) {
        grids.push({ start: at, end: end + 1, numbers })
        at = end
      } else if (mayHoldGrids.push(searching && (key === null || within.includes(key))) > MAX_JSON_DEPTH) {
        const before = new TextDecoder().decode(bytes.subarray(0, at))
        const cause = `the JSON is nested more than ${MAX_JSON_DEPTH} deep, which is over the limit`
        throw InputError.inFile(path, cause, placeInText(before, before.length))
      }
    } else mayHoldGrids.pop()
    key = null
  }
  return grids
}

function textAroundGrids({ path, bytes }: Source, grids: readonly Grid[]): string {
  const before = (end: number, i: number): string =>
    decodeText({ path, bytes: bytes.subarray(grids[i - 1]?.end ?? 0, end) })
  const marked = grids.map(({ start }, i) => before(start, i) + JSON.stringify({ [GRID_MARK]: i }))
  return marked.join('') + before(bytes.length, grids.length)
}

const FAULTS: Readonly<Record<string, string>> = {
  InvalidNumberFormat: 'a number is malformed',
  PropertyNameExpected: 'a key in double quotes should come here, or the comma before should go',
  ValueExpected: 'a value should come here',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more after its end',
  InvalidCommentToken: "it can't hold comments",
  UnexpectedEndOfString: 'a closing quote is missing',
  InvalidEscapeCharacter: 'a backslash in a string must be doubled',
}

/** `JSON.parse` doesn't say where in every engine, so a slower parser finds the place. */
function throwFault(source: Source): never {
  const text = decodeText(source)
  const onError = (code: Parameters<typeof printParseErrorCode>[0], offset: number): never => {
    const fault =
      offset >= text.trimEnd().length
        ? 'the file ends too soon'
        : (FAULTS[printParseErrorCode(code)] ?? "a character here doesn't belong")
    throw InputError.inFile(source.path, `this isn't valid JSON: ${fault}`, placeInText(text, offset))
  }
  visit(text, { onError }, { disallowComments: true })
  throw InputError.inFile(source.path, "this isn't valid JSON")
}

/**
 * The file's JSON value. A list that `gridKeys` names comes as a `Uint32Array`, read straight from the
 * bytes; one that is empty or holds anything but unsigned 32-bit numbers stays a plain list.
 */
export async function parseJson(source: Source, gridKeys = NO_GRIDS): Promise<unknown> {
  const grids = findGrids(source, gridKeys)
  const text = textAroundGrids(source, grids)
  const restore = (value: unknown): void => {
    if (Array.isArray(value)) return value.forEach(restore)
    if (typeof value !== 'object' || value === null) return
    const fields = value as Record<string, unknown>
    for (const key of gridKeys.within) restore(fields[key])
    for (const key of gridKeys.keys) {
      const grid = grids[(fields[key] as { [GRID_MARK]?: number } | undefined)?.[GRID_MARK] ?? -1]
      if (grid) fields[key] = grid.numbers
    }
  }
  try {
    const value = parseExactJson(text)
    if (grids.length > 0) restore(value)
    return value
  } catch {
    return throwFault(source)
  }
}
