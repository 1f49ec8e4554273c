import { InputError } from '../InputError'
import type { Source } from './format'

/** The file's UTF-8 text, without its byte order mark. */
export function decodeText({ path, bytes }: Source): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw InputError.inFile(path, "this isn't UTF-8 text; if it is a level, save it with the encoding UTF-8")
  }
}

/** Such as "line 3, column 7", both counted from 1. */
export function placeInText(text: string, offset: number): string {
  let line = 1
  let lineStart = 0
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', lineStart)) {
    line++
    lineStart = end + 1
  }
  return `line ${line}, column ${offset - lineStart + 1}`
}
