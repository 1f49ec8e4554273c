import { InputError } from '../../InputError'
import type { Source } from '../format'

const decoder = new TextDecoder('utf-8', { fatal: true })

/** The file's UTF-8 text, without its byte order mark. */
export function decodeText({ path, bytes }: Source): string {
  try {
    return decoder.decode(bytes)
  } catch {
    throw InputError.inFile(path, "this isn't UTF-8 text; if it is a level, save it with the encoding UTF-8")
  }
}
