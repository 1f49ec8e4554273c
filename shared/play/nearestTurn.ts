import type { Point } from '../level/geometry'
import type { Level } from '../level/level'

/** On a wrapped level, the point moved by whole turns to lie nearest another, so that paths run on unbroken. */
export function nearestTurn(
  { width, wrap }: Pick<Level, 'width' | 'wrap'>,
  point: Point,
  near: Point,
): Point {
  return wrap ? { x: point.x + Math.round((near.x - point.x) / width) * width, y: point.y } : point
}
