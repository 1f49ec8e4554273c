import { boundsOfPoints, cornersOf, encloses, growRect, type Point, type Rect } from '../../level/geometry'
import { distance, distanceToSegment } from './pointMaths'
import type { SeenPoint } from './projectPixels'
import type { ShownObject } from './shownObjects'

/** In screen pixels. */
const EDGE_REACH = 5
const POINT_REACH = 9

function holds({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height
}

function someEdge(outline: readonly SeenPoint[], test: (from: Point, to: Point) => boolean): boolean {
  return outline.some((to, i) => i > 0 && !(to.far && outline[i - 1]!.far) && test(outline[i - 1]!, to))
}

function isUnder({ object, outline, figure }: ShownObject, point: Point): boolean {
  if (figure && holds(figure, point)) return true
  if (outline.length === 1) return distance(outline[0]!, point) <= POINT_REACH
  if (!holds(growRect(boundsOfPoints(outline), EDGE_REACH), point)) return false
  if (object.shape !== 'polyline' && encloses(outline, point.x, point.y)) return true
  return someEdge(outline, (from, to) => distanceToSegment(point, from, to) <= EDGE_REACH)
}

/** Near misses rank after hits, so that two tiles side by side each keep their own edge. */
function rankOf(
  { object, outline, figure, space }: ShownObject,
  point: Point,
): [missed: number, area: number] {
  if (object.shape === 'polyline' || outline.length === 1) return [0, 0]
  const inside = encloses(outline, point.x, point.y) || (figure !== null && holds(figure, point))
  return [inside ? 0 : 1, space.box.width * space.box.height]
}

const canPick = ({ object, placed }: ShownObject): boolean => object.visible && !placed.locked

/**
 * The objects under a point of the screen, the likeliest first: the smallest, so that a large region never hides
 * what lies in it, then the topmost.
 */
export function objectsAt(shown: readonly ShownObject[], point: Point): ShownObject[] {
  return shown
    .filter((each) => canPick(each) && isUnder(each, point))
    .map((each) => ({ each, rank: rankOf(each, point) }))
    .toReversed()
    .toSorted((a, b) => a.rank[0] - b.rank[0] || a.rank[1] - b.rank[1])
    .map(({ each }) => each)
}

function crosses(band: Rect, from: Point, to: Point): boolean {
  const { x, y, width, height } = boundsOfPoints([from, to])
  if (x > band.x + band.width || x + width < band.x || y > band.y + band.height || y + height < band.y)
    return false
  const sides = cornersOf(band).map(
    (c) => (to.x - from.x) * (c.y - from.y) - (to.y - from.y) * (c.x - from.x),
  )
  return Math.min(...sides) <= 0 && Math.max(...sides) >= 0
}

/** The ids of the objects whose outlines a rubber band holds or touches. */
export function objectsInBand(shown: readonly ShownObject[], band: Rect): number[] {
  const touches = ({ outline }: ShownObject): boolean =>
    outline.length === 1 ? holds(band, outline[0]!) : someEdge(outline, (from, to) => crosses(band, from, to))
  return [...new Set(shown.filter((each) => canPick(each) && touches(each)).map(({ object }) => object.id))]
}
