/**
 * Decoders differ in whether they apply a file's gamma, colour profile and orientation, and some make up
 * what a file that is cut short lacks. Tiled draws the stored values, so no decoder is shown anything else.
 * Reading past the end of a `DataView` throws, which is how most files that are cut short are caught.
 */
import { joinBytes } from '../joinBytes'
import { isPng, PNG_SIGNATURE, pngChunks } from './pngChunks'

const PNG_PIXEL_CHUNKS = new Set(['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'])
const JPEG = { exif: 0xe1, profile: 0xe2, scan: 0xda, end: 0xd9, marker: 0xff }
const WEBP_METADATA = new Set(['ICCP', 'EXIF', 'XMP '])
const WEBP_METADATA_FLAGS = 0b10_1100
const GIF_IMAGE = 0x2c
const BMP_RUN_LENGTHS = new Set([1, 2])
const BMP_SRGB = 0x73524742

function textAt(bytes: Uint8Array, at: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(at, at + length))
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
}

function requireLength(bytes: Uint8Array, length: number): void {
  if (bytes.length < length) throw new RangeError('The image is cut short')
}

function barePng(bytes: Uint8Array): Uint8Array {
  const kept = pngChunks(bytes).filter(({ type }) => PNG_PIXEL_CHUNKS.has(type))
  return joinBytes([PNG_SIGNATURE, ...kept.map(({ whole }) => whole)])
}

function bareJpeg(bytes: Uint8Array): Uint8Array {
  const view = viewOf(bytes)
  const kept = [bytes.subarray(0, 2)]
  let at = 2
  for (;;) {
    // Segments may have padding between them.
    while (view.getUint8(at) !== JPEG.marker || view.getUint8(at + 1) === JPEG.marker) at++
    const kind = view.getUint8(at + 1)
    if (kind === JPEG.scan) break
    const end = at + 2 + view.getUint16(at + 2)
    if (kind !== JPEG.exif && kind !== JPEG.profile) kept.push(bytes.subarray(at, end))
    at = end
  }
  let end = at
  while (view.getUint8(end) !== JPEG.marker || view.getUint8(end + 1) !== JPEG.end) end++
  return joinBytes([...kept, bytes.subarray(at)])
}

function bareWebp(bytes: Uint8Array): Uint8Array {
  const view = viewOf(bytes)
  const length = 8 + view.getUint32(4, true)
  requireLength(bytes, length)
  const kept = [bytes.subarray(0, 12)]
  for (let at = 12; at < length;) {
    const end = at + 8 + 2 * Math.ceil(view.getUint32(at + 4, true) / 2)
    if (!WEBP_METADATA.has(textAt(bytes, at, 4))) kept.push(bytes.subarray(at, end))
    at = end
  }
  const bare = joinBytes(kept)
  viewOf(bare).setUint32(4, bare.length - 8, true)
  if (textAt(bare, 12, 4) === 'VP8X') bare[20]! &= ~WEBP_METADATA_FLAGS
  return bare
}

/** Only the first frame is drawn, so only that must be whole. */
function bareGif(bytes: Uint8Array): Uint8Array {
  const view = viewOf(bytes)
  const paletteLength = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0)
  const afterBlocks = (at: number): number => {
    while (view.getUint8(at) > 0) at += 1 + view.getUint8(at)
    return at + 1
  }
  let at = 13 + paletteLength(view.getUint8(10))
  while (view.getUint8(at) !== GIF_IMAGE) at = afterBlocks(at + 2)
  afterBlocks(at + 11 + paletteLength(view.getUint8(at + 9)))
  return bytes
}

function bareBmp(bytes: Uint8Array): Uint8Array {
  const bare = Uint8Array.from(bytes)
  const view = viewOf(bare)
  const rowLength = 4 * Math.ceil((view.getInt32(18, true) * view.getUint16(28, true)) / 32)
  const pixelsLength = BMP_RUN_LENGTHS.has(view.getUint32(30, true))
    ? view.getUint32(34, true)
    : rowLength * Math.abs(view.getInt32(22, true))
  requireLength(bytes, view.getUint32(10, true) + pixelsLength)
  const namesColorSpace = view.getUint32(14, true) >= 108
  if (namesColorSpace) view.setUint32(70, BMP_SRGB, true)
  return bare
}

/** An image file with nothing that changes how its pixels look. Throws if it is cut short, or is no image. */
export function bareImage(bytes: Uint8Array): Uint8Array {
  if (isPng(bytes)) return barePng(bytes)
  if (textAt(bytes, 0, 2) === '\xff\xd8') return bareJpeg(bytes)
  if (textAt(bytes, 8, 4) === 'WEBP') return bareWebp(bytes)
  if (textAt(bytes, 0, 3) === 'GIF') return bareGif(bytes)
  if (textAt(bytes, 0, 2) === 'BM') return bareBmp(bytes)
  throw new TypeError('This is not a PNG, JPEG, GIF, WebP or BMP file')
}
