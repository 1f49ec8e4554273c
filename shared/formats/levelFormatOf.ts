import { InputError } from '../InputError'
import { decodeText } from './bytes/decodeText'
import { detectFormat } from './detectFormat'
import type { FormatId, Source } from './format'
import { NOT_A_CELL } from './text/textLegend'

/** The format of a file that is about to be replaced, or `null` if it holds no level. */
export async function levelFormatOf(source: Source): Promise<FormatId | null> {
  try {
    const format = await detectFormat(source)
    if (format !== 'txt') return format
    const text = decodeText(source)
    return text.trim() && !NOT_A_CELL.test(text) ? format : null
  } catch (error) {
    if (error instanceof InputError) return null
    throw error
  }
}
