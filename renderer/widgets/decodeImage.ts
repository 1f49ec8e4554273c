import { bitmapFromRgba, type Bitmap } from '../../shared/draw/bitmap'

export async function decodeImage(bytes: Uint8Array): Promise<Bitmap> {
  const image = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]))
  const { width, height } = image
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
  context.drawImage(image, 0, 0)
  image.close()
  return bitmapFromRgba(context.getImageData(0, 0, width, height))
}
