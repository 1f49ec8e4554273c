import type { OwnArt } from '../../shared/draw/actor'
import { intersectRects, roundRectOut, type Size } from '../../shared/level/geometry'
import { bitmapOfImage } from '../widgets/decodeImage'
import type { Sprite } from './api'

function sizeOf(image: Sprite['image']): Size {
  if (!(image instanceof HTMLImageElement)) return image
  return image.complete ? { width: image.naturalWidth, height: image.naturalHeight } : { width: 0, height: 0 }
}

/** The pixels of a game's own images, each read once. */
export class SpriteArt {
  readonly #known = new WeakMap<object, Omit<OwnArt, 'crop'>>()
  #count = 0

  /** `null` while the image is still loading, or if the crop misses it. */
  of({ image, crop }: Sprite): OwnArt | null {
    if (!this.#known.has(image)) {
      if (typeof image?.width !== 'number')
        throw new TypeError("A sprite's image should be an ImageBitmap, an <img> or a canvas")
      const size = sizeOf(image)
      if (size.width * size.height === 0) return null
      this.#known.set(image, { id: this.#count++, bitmap: bitmapOfImage(image, size) })
    }
    const { id, bitmap } = this.#known.get(image)!
    const whole = { x: 0, y: 0, width: bitmap.width, height: bitmap.height }
    const part = crop ? intersectRects(roundRectOut(crop), whole) : whole
    return part && { id, bitmap, crop: part }
  }
}
