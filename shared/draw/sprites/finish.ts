import type { Role } from '../../level/role'
import type { Bitmap } from '../bitmap'
import { VEIL_STRENGTH } from '../look'
import { fade, mix, multiply, type Pixel } from '../pixel'
import { mapPixels } from '../resample'

/** What a layer does to its art. */
export interface Finish {
  readonly role: Role | undefined
  readonly wallHeight?: number
  /** Multiplied in; it carries the layer's opacity too. `null` changes nothing. */
  readonly tint: Pixel | null
  /** A colour to fade towards, for a wrapped level's repeat. */
  readonly veil: Pixel | null
}

export function applyFinish(bitmap: Bitmap, { tint, veil }: Finish): Bitmap {
  const tinted = tint === null ? bitmap : mapPixels(bitmap, (pixel) => multiply(pixel, tint))
  return veil === null
    ? tinted
    : mapPixels(tinted, (pixel) => mix(pixel, fade(veil, pixel >>> 24), VEIL_STRENGTH))
}
