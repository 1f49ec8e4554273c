/** Base64 between arrays of bytes, since a layer's text may be too large to be worth making a string of. */
import { joinBytes } from '../../joinBytes'

const DIGITS = new TextEncoder().encode('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/')
const PADDING = 0x3d
const [IGNORED, WRONG] = [-1, -2]

const VALUES = new Int8Array(256).fill(WRONG).fill(IGNORED, 0, 0x21)
DIGITS.forEach((digit, value) => (VALUES[digit] = value))
VALUES[PADDING] = IGNORED

/** `null` if the text holds anything but base64 and white space. */
export function decodeBase64(text: Uint8Array): Uint8Array | null {
  const bytes = new Uint8Array(Math.ceil(text.length * 0.75))
  let [length, bits, count] = [0, 0, 0]
  for (let at = 0; at < text.length; at++) {
    const value = VALUES[text[at]!]!
    if (value === WRONG) return null
    if (value === IGNORED) continue
    bits = ((bits << 6) | value) & 0xffff
    count += 6
    if (count >= 8) bytes[length++] = bits >> (count -= 8)
  }
  return bytes.subarray(0, length)
}

export function encodeBase64(bytes: Uint8Array): string {
  const text = new Uint8Array(Math.ceil(bytes.length / 3) * 4)
  for (let from = 0, to = 0; from < bytes.length; from += 3) {
    const bits = (bytes[from]! << 16) | ((bytes[from + 1] ?? 0) << 8) | (bytes[from + 2] ?? 0)
    text[to++] = DIGITS[bits >> 18]!
    text[to++] = DIGITS[(bits >> 12) & 63]!
    text[to++] = DIGITS[(bits >> 6) & 63]!
    text[to++] = DIGITS[bits & 63]!
  }
  return new TextDecoder().decode(text.fill(PADDING, Math.ceil((bytes.length * 4) / 3)))
}

export async function* streamBase64(
  pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<string> {
  let rest = new Uint8Array(0)
  for await (const piece of pieces) {
    const bytes = rest.length > 0 ? joinBytes([rest, piece]) : piece
    const whole = bytes.length - (bytes.length % 3)
    rest = Uint8Array.from(bytes.subarray(whole))
    yield encodeBase64(bytes.subarray(0, whole))
  }
  yield encodeBase64(rest)
}
