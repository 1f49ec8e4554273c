import { createCanvas, loadImage } from '@napi-rs/canvas'
import { bitmapFromRgba, type Bitmap } from '../../shared/draw/bitmap'
import { isPng } from '../../shared/draw/pngChunks'
import { refuseDamagedPng } from './refuseDamagedPng'

export async function decodeImage(bytes: Uint8Array): Promise<Bitmap> {
  if (isPng(bytes)) await refuseDamagedPng(bytes)
  const image = await loadImage(bytes)
  const context = createCanvas(image.width, image.height).getContext('2d')
  context.drawImage(image, 0, 0)
  return bitmapFromRgba(context.getImageData(0, 0, image.width, image.height))
}
