import { clamp, type Point } from '../../level/geometry'
import { litAsLaid, shadowOffsets, type Lit } from '../../shadows/shadowSteps'
import type { Tiling } from '../../views/tiling'
import type { View } from '../../views/view'

/** In 256ths. */
const LIT_SIDE = 214
const DARK_SIDE = 128

/** How brightly the upright face under an edge is lit, in 256ths. */
export type FaceLighting = (left: Point, right: Point) => number

export function faceLighting(level: Lit, view: View, tiling: Tiling): FaceLighting {
  const [, , travel] = shadowOffsets(litAsLaid(level, view.ownLayout), tiling)
  // The ground is squashed to half height, so doubling gives a true direction.
  const length = Math.hypot(travel.x, 2 * travel.y)
  const [rightward, nearward] = [travel.x / length, (2 * travel.y) / length]
  const isSideways = Math.abs(rightward) > 0.1
  // Light from straight ahead or behind still tells a block's faces apart.
  const contrast = isSideways ? 0.7 * Math.sign(rightward) : 0.25
  const middle = 0.5 - 0.3 * (isSideways ? Math.max(0, nearward) : nearward)
  return (left, right) => {
    const [dx, dy] = [right.x - left.x, 2 * (right.y - left.y)]
    return DARK_SIDE + (LIT_SIDE - DARK_SIDE) * clamp(middle + (contrast * dy) / Math.hypot(dx, dy), 0, 1)
  }
}
