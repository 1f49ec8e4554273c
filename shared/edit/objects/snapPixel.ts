import type { Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { objectAnchor } from '../../level/objectPosition'
import { isStaggered, staggeredCellAt, staggeredCellCorner, staggerMetrics } from '../../level/stagger'
import { pixelsPerCell } from '../../views/objectPixels'
import { ORIGIN, tidyPoint } from './pointMaths'

export const CELL_CENTRE: Point = { x: 0.5, y: 0.5 }

/** Where in a cell an object's position belongs: a point or a path in the middle, a shape on the corner. */
export function snapPlaceOf(level: Level, object: LevelObject): Point {
  if (object.shape === 'point' || object.shape === 'polyline') return CELL_CENTRE
  return level.layout.kind === 'isometric' ? ORIGIN : objectAnchor(level, object)
}

/**
 * The nearest place on the grid. With one step a cell that is `within` of the way across a cell; with 0 steps
 * it is the nearest whole pixel.
 */
export function snapPixel(level: Level, pixel: Point, steps: number, within: Point = ORIGIN): Point {
  if (steps === 0) return tidyPoint({ x: Math.round(pixel.x), y: Math.round(pixel.y) })
  if (steps === 1 && isStaggered(level.layout)) {
    const metrics = staggerMetrics(level.layout, level.tileWidth, level.tileHeight)
    const [x, y] = [within.x * metrics.width, within.y * metrics.height]
    const centre = { x: pixel.x - x + metrics.width / 2, y: pixel.y - y + metrics.height / 2 }
    const cell = staggeredCellAt(metrics, centre)
    const corner = staggeredCellCorner(metrics, cell.x, cell.y)
    return tidyPoint({ x: corner.x + x, y: corner.y + y })
  }
  const { width, height } = pixelsPerCell(level)
  const snap = (value: number, cell: number, share: number): number =>
    (Math.round((value / cell - share) * steps) / steps + share) * cell
  return tidyPoint({ x: snap(pixel.x, width, within.x), y: snap(pixel.y, height, within.y) })
}
