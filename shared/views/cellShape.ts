import { boundsOfPoints, cornersOf, growRect, roundRectOut, type Point, type Rect } from '../level/geometry'
import type { Tiling } from './tiling'

/** Where an upright line through `x` crosses a convex shape: at its far side and at its near one. */
export function edgesAt(corners: readonly Point[], x: number): { far: number; near: number } {
  let [far, near] = [Infinity, -Infinity]
  for (const [i, from] of corners.entries()) {
    const to = corners[(i + 1) % corners.length]!
    const along = (x - from.x) / (to.x - from.x)
    if (!(along >= 0 && along <= 1)) continue
    far = Math.min(far, from.y + along * (to.y - from.y))
    near = Math.max(near, from.y + along * (to.y - from.y))
  }
  return { far, near }
}

/** A range of cells that holds every cell touching a world rectangle. */
export function cellsAround(tiling: Tiling, world: Rect): Rect {
  return growRect(
    roundRectOut(boundsOfPoints(cornersOf(world).map((corner) => tiling.worldToGrid(corner)))),
    1,
  )
}
