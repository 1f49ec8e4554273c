import { bitmapFromRgba, type Bitmap } from '../../shared/draw/bitmap'
import type { Size } from '../../shared/level/geometry'

export function bitmapOfImage(image: CanvasImageSource, { width, height }: Size): Bitmap {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
  context.drawImage(image, 0, 0, width, height)
  return bitmapFromRgba(context.getImageData(0, 0, width, height))
}

export async function decodeImage(bytes: Uint8Array): Promise<Bitmap> {
  const image = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]))
  const bitmap = bitmapOfImage(image, image)
  image.close()
  return bitmap
}
