import { visit } from 'jsonc-parser'
import { InputError } from '../../InputError'
import { decodeText } from '../bytes/decodeText'
import { lineAndColumn } from '../bytes/placeInText'
import type { Source } from '../format'

/** A fault in a JSON value, placed by the keys that lead to it, such as `layers[2].name`. */
export class KeyError extends InputError {
  /** `field` is the key within `place` whose line to give, where the cause names it already. */
  constructor(
    readonly file: string,
    readonly fault: string,
    readonly place: string,
    readonly field?: string,
  ) {
    super(InputError.inFile(file, fault, place).message)
  }
}

export function placeOfKeys(keys: readonly PropertyKey[]): string {
  return keys
    .map((key, i) => (typeof key === 'number' ? `[${key}]` : `${i ? '.' : ''}${String(key)}`))
    .join('')
}

/** Where the value at `place` starts, or else the nearest one that would hold it. */
function offsetOf(text: string, place: string): number {
  let found = 0
  const meet = (offset: number, keys: readonly PropertyKey[]): boolean => {
    const here = placeOfKeys(keys)
    const leadsThere = here === '' || (place.startsWith(here) && /^(?:$|[.[])/.test(place.slice(here.length)))
    if (leadsThere) found = offset
    return leadsThere
  }
  visit(text, {
    onObjectBegin: (offset, _length, _line, _column, keys) => meet(offset, keys()),
    onArrayBegin: (offset, _length, _line, _column, keys) => meet(offset, keys()),
    // Without these, the parser never stops skipping once it has been told to.
    onObjectEnd() {},
    onArrayEnd() {},
    onLiteralValue: (_value, offset, _length, _line, _column, keys) => meet(offset, keys()),
  })
  return found
}

/** Runs `read`, and adds the line to a `KeyError` in `source`. `JSON.parse` keeps none, so it is looked up. */
export async function withLineNumbers<T>(source: Source, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read()
  } catch (error) {
    if (!(error instanceof KeyError) || error.file !== source.path) throw error
    const { file, fault, place, field } = error
    const text = decodeText(source)
    const { line } = lineAndColumn(text, offsetOf(text, [place, field].filter(Boolean).join('.')))
    throw InputError.inFile(file, fault, place ? `line ${line}, ${place}` : `line ${line}`)
  }
}
