/** Steps over JSON that is still bytes, for files too large to be worth turning into values whole. */

export const QUOTE = 0x22
export const COMMA = 0x2c
export const COLON = 0x3a
export const OPEN_LIST = 0x5b
export const CLOSE_LIST = 0x5d
export const OPEN_OBJECT = 0x7b
const CLOSE_OBJECT = 0x7d
const BACKSLASH = 0x5c
const SLASH = 0x2f
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf]
const SPACE = 0x20
const ZERO = 0x30
const LONGEST_WORD = 40

export function skipSpace(bytes: Uint8Array, at: number): number {
  while (at < bytes.length && bytes[at]! <= SPACE) at++
  return at
}

/** Past a byte order mark and white space. */
export function contentStart(bytes: Uint8Array): number {
  return skipSpace(bytes, BYTE_ORDER_MARK.every((byte, i) => bytes[i] === byte) ? BYTE_ORDER_MARK.length : 0)
}

/** A leading comment counts, so that it is refused as a fault in JSON. */
export function looksLikeJson(bytes: Uint8Array): boolean {
  const first = bytes[contentStart(bytes)]
  return first === OPEN_OBJECT || first === OPEN_LIST || first === SLASH
}

/** Where the string that opens at `start` closes, or the end of the bytes if it never does. */
export function closingQuote(bytes: Uint8Array, start: number): number {
  for (let at = bytes.indexOf(QUOTE, start + 1); at >= 0; at = bytes.indexOf(QUOTE, at + 1)) {
    let backslashes = 0
    while (bytes[at - 1 - backslashes] === BACKSLASH) backslashes++
    if (backslashes % 2 === 0) return at
  }
  return bytes.length
}

/** The short ASCII string that opens at `start`, such as a key; empty for anything else. */
export function wordAt(bytes: Uint8Array, start: number): string {
  if (bytes[start] !== QUOTE) return ''
  const end = closingQuote(bytes, start)
  return end - start > LONGEST_WORD ? '' : String.fromCharCode(...bytes.subarray(start + 1, end))
}

/** The next quote or bracket. */
export function nextStructure(bytes: Uint8Array, at: number): number {
  for (; at < bytes.length; at++) {
    const byte = bytes[at]!
    if (byte === QUOTE || (byte | 0x20) === OPEN_OBJECT || (byte | 0x20) === CLOSE_OBJECT) break
  }
  return at
}

/** Each key of the outermost object, with where its value starts. */
export function* outerKeys(bytes: Uint8Array): Generator<{ key: string; valueAt: number }> {
  let depth = 0
  for (let at = nextStructure(bytes, 0); at < bytes.length; at = nextStructure(bytes, at + 1)) {
    if (bytes[at] !== QUOTE) {
      depth += bytes[at] === OPEN_LIST || bytes[at] === OPEN_OBJECT ? 1 : -1
      continue
    }
    const start = at
    at = closingQuote(bytes, start)
    const colon = skipSpace(bytes, at + 1)
    if (depth === 1 && bytes[colon] === COLON) {
      yield { key: wordAt(bytes, start), valueAt: skipSpace(bytes, colon + 1) }
    }
  }
}

/** The numbers between a list's brackets, or `null` unless all are unsigned 32-bit whole numbers. */
export function unsignedList(bytes: Uint8Array, start: number, end: number): Uint32Array | null {
  let count = 1
  for (let at = start; at < end; at++) {
    const byte = bytes[at]!
    if (byte === COMMA) count++
    else if (byte > ZERO + 9 || byte === QUOTE) return null
  }
  const numbers = new Uint32Array(count)
  for (let i = 0, at = start; i < count; i++) {
    while (bytes[at]! <= SPACE) at++
    const first = at
    let value = 0
    for (let digit = bytes[at]! - ZERO; digit >= 0 && digit <= 9; digit = bytes[++at]! - ZERO) {
      value = value * 10 + digit
    }
    if (at === first || value > 0xffffffff) return null
    while (bytes[at]! <= SPACE) at++
    if (at !== end && bytes[at++] !== COMMA) return null
    numbers[i] = value
  }
  return numbers
}
