import { releaseAsRgba, type Bitmap } from '../../shared/draw/bitmap'

/** Shares an opaque bitmap's memory, so that showing it copies nothing first. */
export function opaqueImageData({ pixels, width, height }: Bitmap): ImageData {
  return new ImageData(
    new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.byteLength),
    width,
    height,
  )
}

/** Uses up the bitmap. */
export function toCanvas(bitmap: Bitmap): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: bitmap.width,
    height: bitmap.height,
  })
  canvas
    .getContext('2d')!
    .putImageData(new ImageData(releaseAsRgba(bitmap), bitmap.width, bitmap.height), 0, 0)
  return canvas
}
