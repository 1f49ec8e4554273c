import { releaseAsRgba, type Bitmap } from '../../draw/bitmap'
import { PNG_SIGNATURE } from '../../draw/pngChunks'
import { joinBytes } from '../../joinBytes'
import type { Size } from '../../level/geometry'
import type { FormatHost } from '../format'

const EIGHT_BIT_RGBA = [8, 6, 0, 0, 0]
const FILTER_UP = 2
const HIGH_BITS = 0x80808080 | 0

const CRC_TABLE = new Int32Array(256).map((_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1
  return crc
})

function crc32(bytes: Uint8Array): number {
  let crc = -1
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]!) & 0xff]! ^ (crc >>> 8)
  return ~crc >>> 0
}

/** For naming a file after its content. */
export const checksumOf = (bytes: Uint8Array): string => crc32(bytes).toString(16).padStart(8, '0')

const bigEndian = (value: number): Uint8Array => Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value)

function chunk(type: string, data: Uint8Array): Uint8Array {
  const body = joinBytes([new TextEncoder().encode(type), data])
  return joinBytes([bigEndian(data.length), body, bigEndian(crc32(body))])
}

/**
 * Finds a row's difference from the one `above`. The four bytes of a pixel are
 * subtracted at once, with no borrow between them. False if a pixel isn't opaque.
 */
function filterRow(row: Int32Array, above: Int32Array, differences: Int32Array): boolean {
  let common = -1
  for (let x = 0; x < row.length; x++) {
    const pixel = row[x]!
    const upper = above[x]!
    common &= pixel
    differences[x] = ((pixel | HIGH_BITS) - (upper & ~HIGH_BITS)) ^ (~(pixel ^ upper) & HIGH_BITS)
  }
  return common >>> 24 === 0xff
}

/** Each row is stored as its difference from the one above, which a wide picture puts out of deflate's reach. */
function* scanlines(width: number, strips: Iterable<Bitmap>): Generator<Uint8Array> {
  const differences = new Int32Array(width)
  const differenceBytes = new Uint8Array(differences.buffer)
  const lineBytes = 1 + width * 4
  let above = new Int32Array(width)
  for (const strip of strips) {
    const lines = new Uint8Array(lineBytes * strip.height)
    for (let y = 0; y < strip.height; y++) {
      const pixels = strip.pixels.subarray(y * width, (y + 1) * width)
      const row = new Int32Array(pixels.buffer, pixels.byteOffset, width)
      // Opaque pixels are straight RGBA as they are, so most rows need one pass.
      if (!filterRow(row, above, differences)) {
        releaseAsRgba({ width, height: 1, pixels })
        filterRow(row, above, differences)
      }
      lines[y * lineBytes] = FILTER_UP
      lines.set(differenceBytes, y * lineBytes + 1)
      above = row
    }
    yield lines
  }
}

/** A PNG file from a picture's strips, top first, which it uses up. Only a strip is in memory at a time. */
export async function* encodePng(
  { width, height }: Size,
  strips: Iterable<Bitmap>,
  host: Pick<FormatHost, 'compress'>,
): AsyncGenerator<Uint8Array> {
  const header = joinBytes([bigEndian(width), bigEndian(height), Uint8Array.from(EIGHT_BIT_RGBA)])
  yield joinBytes([PNG_SIGNATURE, chunk('IHDR', header)])
  for await (const data of host.compress('zlib', scanlines(width, strips))) yield chunk('IDAT', data)
  yield chunk('IEND', new Uint8Array(0))
}
