import type { Size } from '../../level/geometry'
import type { Role } from '../../level/role'
import type { Bitmap } from '../bitmap'
import { VEIL_STRENGTH } from '../look'
import { fade, mix, multiply, type Pixel } from '../pixel'
import { mapPixels } from '../resample'

/** What a layer does to its art. */
export interface Finish {
  readonly role: Role | undefined
  readonly wallHeight?: number
  /** The size of its own cells, in the level's pixels. */
  readonly cell?: Size
  /** Multiplied in; it carries the layer's opacity too. `null` changes nothing. */
  readonly tint: Pixel | null
  /** A colour to fade towards, for a wrapped level's repeat. */
  readonly veil: Pixel | null
}

export function finishPixel(pixel: Pixel, { tint, veil }: Finish): Pixel {
  const tinted = tint === null ? pixel : multiply(pixel, tint)
  return veil === null ? tinted : mix(tinted, fade(veil, tinted >>> 24), VEIL_STRENGTH)
}

export function applyFinish(bitmap: Bitmap, finish: Finish): Bitmap {
  if (finish.tint === null && finish.veil === null) return bitmap
  return mapPixels(bitmap, (pixel) => finishPixel(pixel, finish))
}
