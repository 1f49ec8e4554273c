import type { Size } from '../level/geometry'
import { latticeTiling } from './lattice'
import type { Tiling } from './tiling'

/** Diamonds of the given size, with the top corner of cell (0, 0) at the world's origin. */
export function isoTiling(size: Size, { width, height }: Size, wallHeight: number): Tiling {
  const [x, y] = [width / 2, height / 2]
  return latticeTiling(size, {
    first: { x: 0, y },
    columnStep: { x, y },
    rowStep: { x: -x, y },
    corners: [
      { x: 0, y: -y },
      { x, y: 0 },
      { x: 0, y },
      { x: -x, y: 0 },
    ],
    wallHeight,
    behind: [
      { x: -1, y: -1 },
      { x: -1, y: 0 },
      { x: 0, y: -1 },
    ],
    order: { along: { x: 1, y: -1 } },
  })
}

/** An isometric level's own layout. Tiled cuts its ground to whole pixels, which shows with cells of an odd size. */
export function ownIsoTiling(size: Size, cell: Size, wallHeight: number): Tiling {
  const tiling = isoTiling(size, cell, wallHeight)
  const { x, y, width, height } = tiling.ground
  return { ...tiling, ground: { x: Math.trunc(x), y, width: Math.floor(width), height: Math.floor(height) } }
}
