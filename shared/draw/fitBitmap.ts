import { modulo, type Rect, type Size } from '../level/geometry'
import type { PictureFit } from '../level/pictureFit'
import type { Bitmap } from './bitmap'
import { fade } from './pixel'
import { cropBitmap, mapPixels, pixelOrClear, shadeBitmap } from './resample'

/** A repeat larger than this is made of fewer pixels. */
const MOST_PIXELS = 1 << 24

function zoomOf({ mode }: PictureFit, art: Size, box: Size): number {
  const zooms = [box.width / art.width, box.height / art.height]
  return mode === 'contain' ? Math.min(...zooms) : mode === 'cover' ? Math.max(...zooms) : 1
}

/** The part of a box that a picture takes, from the box's top left corner. */
export function fittedBox(fit: PictureFit, art: Size, box: Size): Rect {
  const zoom = zoomOf(fit, art, box)
  const side = (ofArt: number, ofBox: number): number => {
    if (fit.mode === 'contain' || fit.mode === 'overflow') return ofArt * zoom
    return fit.mode === 'crop' ? Math.min(ofArt, ofBox) : ofBox
  }
  const [width, height] = [side(art.width, box.width), side(art.height, box.height)]
  return { x: (box.width - width) * fit.anchor.x, y: (box.height - height) * fit.anchor.y, width, height }
}

/** The place in the art for a place in the box, along one side. */
function betweenBorders(at: number, art: number, box: number, before = 0, after = 0): number {
  if (at < before) return at
  if (at >= box - after) return art - (box - at)
  return before + modulo(at - before, Math.max(1, art - before - after))
}

function shaped(bitmap: Bitmap, fit: PictureFit, box: Size): Bitmap {
  const { mode, anchor, borders = [] } = fit
  if (mode === 'cover' || mode === 'crop') {
    const zoom = zoomOf(fit, bitmap, box)
    const [width, height] = [
      Math.min(bitmap.width, box.width / zoom),
      Math.min(bitmap.height, box.height / zoom),
    ]
    const [x, y] = [(bitmap.width - width) * anchor.x, (bitmap.height - height) * anchor.y]
    return cropBitmap(bitmap, { x, y, width, height })
  }
  if (mode !== 'repeat' && mode !== 'slices') return bitmap
  const [top, right, bottom, left] = borders
  const density = Math.min(1, Math.sqrt(MOST_PIXELS / (box.width * box.height)))
  return shadeBitmap({ x: 0, y: 0, width: box.width, height: box.height }, density, (x, y) =>
    mode === 'slices'
      ? pixelOrClear(
          bitmap,
          betweenBorders(x, bitmap.width, box.width, left, right),
          betweenBorders(y, bitmap.height, box.height, top, bottom),
        )
      : pixelOrClear(
          bitmap,
          modulo(x - (box.width - bitmap.width) * anchor.x, bitmap.width),
          modulo(y - (box.height - bitmap.height) * anchor.y, bitmap.height),
        ),
  )
}

const MOST_KEPT = 64
const made = new WeakMap<Bitmap, Map<string, Bitmap>>()

/** The pixels to stretch over `fittedBox`. */
export function fitBitmap(bitmap: Bitmap, fit: PictureFit, box: Size): Bitmap {
  const { opacity = 1 } = fit
  if (!made.has(bitmap)) made.set(bitmap, new Map())
  const [known, key] = [made.get(bitmap)!, JSON.stringify([fit, box.width, box.height])]
  if (known.has(key)) return known.get(key)!
  if (known.size >= MOST_KEPT) known.clear()
  const plain = shaped(bitmap, fit, box)
  const fitted = opacity === 1 ? plain : mapPixels(plain, (pixel) => fade(pixel, Math.round(opacity * 255)))
  known.set(key, fitted)
  return fitted
}
