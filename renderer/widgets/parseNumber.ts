import { exactNumber, type ExactNumber } from '../../shared/level/exactNumber'

/** As Belfry itself writes 16,384. */
const GROUPED_THOUSANDS = /^-?[1-9]\d{0,2}(,\d{3})+$/

/** Reads a typed number, with a point or a decimal comma. `null` if the text is anything else. */
export function parseExactNumber(text: string): ExactNumber | null {
  const typed = text.trim()
  const number = exactNumber(typed.replaceAll(',', GROUPED_THOUSANDS.test(typed) ? '' : '.'))
  return typed !== '' && Number.isFinite(Number(number)) ? number : null
}

export function parseNumber(text: string): number | null {
  const number = parseExactNumber(text)
  return number === null ? null : Number(number)
}
