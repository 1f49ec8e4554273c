import { fromUint8Array } from 'js-base64'
import { joinBytes } from '../../../joinBytes'

/** Base64 piece by piece, since a layer's text may be too large to be worth making one string of. */
export async function* streamBase64(
  pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<string> {
  let rest = new Uint8Array(0)
  for await (const piece of pieces) {
    const bytes = rest.length > 0 ? joinBytes([rest, piece]) : piece
    const whole = bytes.length - (bytes.length % 3)
    rest = Uint8Array.from(bytes.subarray(whole))
    yield fromUint8Array(bytes.subarray(0, whole))
  }
  yield fromUint8Array(rest)
}
