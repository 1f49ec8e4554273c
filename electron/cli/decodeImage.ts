import { createCanvas, loadImage } from '@napi-rs/canvas'
import { bitmapFromRgba, createBitmap, type Bitmap } from '../../shared/draw/bitmap'
import { isPng } from '../../shared/draw/pngChunks'
import { refuseDamagedPng } from './refuseDamagedPng'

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
