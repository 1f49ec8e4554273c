import { crc32, createInflate } from 'node:zlib'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { bitmapFromRgba, createBitmap, type Bitmap } from '../../shared/draw/bitmap'
import { isPng, pngChunks } from '../../shared/draw/pngChunks'

/** By colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4]

/** Each pass's first column and row, then its steps across and down. */
const ONE_PASS = [[0, 0, 1, 1]] as const
const INTERLACED = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const

function lengthOfRows(header: Buffer): number {
  const bitsPerPixel = header[8]! * CHANNELS[header[9]!]!
  let length = 0
  for (const [x, y, across, down] of header[12] ? INTERLACED : ONE_PASS) {
    const columns = Math.ceil((header.readUInt32BE(0) - x) / across)
    const rows = Math.ceil((header.readUInt32BE(4) - y) / down)
    if (columns > 0) length += rows * (1 + Math.ceil((columns * bitsPerPixel) / 8))
  }
  return length
}

/** A browser refuses a PNG whose pixels are damaged, but the command line's decoder leaves the rest blank. */
async function refuseDamagedPng(bytes: Uint8Array): Promise<void> {
  const chunks = pngChunks(bytes)
  for (const { whole } of chunks) {
    if (crc32(whole.subarray(4, -4)) !== Buffer.from(whole.subarray(-4)).readUInt32BE())
      throw new Error('A checksum of the PNG is wrong')
  }
  const packed = Buffer.concat(chunks.filter(({ type }) => type === 'IDAT').map(({ data }) => data))
  let lacking = lengthOfRows(Buffer.from(chunks[0]!.data))
  for await (const piece of createInflate({ chunkSize: 1 << 20 }).end(packed)) {
    lacking -= (piece as Buffer).length
    if (lacking < 0) return
  }
  if (lacking > 0) throw new Error('The PNG lacks some of its rows')
}

/** Pixels are read back in strips, since a canvas of a whole sheet would be two more copies of it. */
const STRIP_PIXELS = 1 << 20

export async function decodeImage(bytes: Uint8Array): Promise<Bitmap> {
  if (isPng(bytes)) await refuseDamagedPng(bytes)
  const image = await loadImage(bytes)
  const { width, height } = image
  const bitmap = createBitmap(width, height)
  const stripRows = Math.min(height, Math.ceil(STRIP_PIXELS / width))
  const context = createCanvas(width, stripRows).getContext('2d')
  for (let top = 0; top < height; top += stripRows) {
    context.clearRect(0, 0, width, stripRows)
    context.drawImage(image, 0, -top)
    const strip = bitmapFromRgba(context.getImageData(0, 0, width, Math.min(stripRows, height - top)))
    bitmap.pixels.set(strip.pixels, top * width)
  }
  return bitmap
}
