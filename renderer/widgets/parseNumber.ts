/** Reads a typed number, with a point or a decimal comma. `null` if the text is anything else. */
export function parseNumber(text: string): number | null {
  const plain = text.trim().replace(',', '.')
  const number = Number(plain)
  return plain !== '' && Number.isFinite(number) ? number : null
}
