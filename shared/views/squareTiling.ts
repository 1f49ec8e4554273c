import { cornersOf, type Size } from '../level/geometry'
import type { Level } from '../level/level'
import { latticeTiling } from './lattice'
import type { Tiling } from './tiling'

export function squareTiling(
  size: Size,
  { width, height }: Size,
  renderOrder: Level['renderOrder'] = 'right-down',
): Tiling {
  return latticeTiling(size, {
    first: { x: width / 2, y: height / 2 },
    columnStep: { x: width, y: 0 },
    rowStep: { x: 0, y: height },
    corners: cornersOf({ x: -width / 2, y: -height / 2, width, height }),
    wallHeight: 0,
    order: {
      along: { x: renderOrder.startsWith('left') ? -1 : 1, y: 0 },
      upward: renderOrder.endsWith('up'),
    },
  })
}
