import { releaseAsRgba, type Bitmap } from '../../draw/bitmap'
import type { Size } from '../../level/geometry'
import type { FormatHost } from '../format'
import { joinBytes } from '../joinBytes'

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a)
const EIGHT_BIT_RGBA = [8, 6, 0, 0, 0]
const FILTER_UP = 2
const HIGH_BITS = 0x80808080 | 0

const CRC_TABLE = new Int32Array(256).map((_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1
  return crc
})

export function crc32(bytes: Uint8Array): number {
  let crc = -1
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]!) & 0xff]! ^ (crc >>> 8)
  return ~crc >>> 0
}

const bigEndian = (value: number): Uint8Array => Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value)

function chunk(type: string, data: Uint8Array): Uint8Array {
  const body = joinBytes([new TextEncoder().encode(type), data])
  return joinBytes([bigEndian(data.length), body, bigEndian(crc32(body))])
}

/** Subtracts the four bytes of each pixel at once, with no borrow between them, and makes `above` this row. */
function filterRow(pixels: Int32Array, start: number, above: Int32Array, lines: DataView, at: number): void {
  lines.setUint8(at, FILTER_UP)
  for (let x = 0; x < above.length; x++) {
    const pixel = pixels[start + x]!
    const upper = above[x]!
    const difference = ((pixel | HIGH_BITS) - (upper & ~HIGH_BITS)) ^ (~(pixel ^ upper) & HIGH_BITS)
    lines.setInt32(at + 1 + x * 4, difference, true)
    above[x] = pixel
  }
}

/** Each row is stored as its difference from the one above, which a wide picture puts out of deflate's reach. */
function* scanlines(width: number, strips: Iterable<Bitmap>): Generator<Uint8Array> {
  const above = new Int32Array(width)
  const lineBytes = 1 + width * 4
  for (const strip of strips) {
    const { buffer, byteOffset } = releaseAsRgba(strip)
    const pixels = new Int32Array(buffer, byteOffset, width * strip.height)
    const lines = new DataView(new ArrayBuffer(lineBytes * strip.height))
    for (let y = 0; y < strip.height; y++) filterRow(pixels, y * width, above, lines, y * lineBytes)
    yield new Uint8Array(lines.buffer)
  }
}

/** A PNG file from a picture's strips, top first, which it uses up. Only a strip is in memory at a time. */
export async function* encodePng(
  { width, height }: Size,
  strips: Iterable<Bitmap>,
  host: Pick<FormatHost, 'compress'>,
): AsyncGenerator<Uint8Array> {
  const header = joinBytes([bigEndian(width), bigEndian(height), Uint8Array.from(EIGHT_BIT_RGBA)])
  yield joinBytes([SIGNATURE, chunk('IHDR', header)])
  for await (const data of host.compress('zlib', scanlines(width, strips))) yield chunk('IDAT', data)
  yield chunk('IEND', new Uint8Array(0))
}
