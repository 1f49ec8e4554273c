import { boundsOfPoints, modulo, type Point, type Rect } from '../../level/geometry'
import type { Layout, Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { cellInLevel } from '../../level/neighbours'
import { hasPoints, localOutline, type PolyObject } from '../../level/objectOutline'
import { objectCentre, objectToLevel } from '../../level/objectPosition'
import { cellAtPixel, isLineShifted, isStaggered } from '../../level/stagger'
import { pixelsPerCell } from '../../views/objectPixels'
import { objectsById } from './findObjects'
import { followerOf, listedLine, pathIdOf } from './ownPaths'
import { minus, plus, tidy, tidyPoint, turned } from './pointMaths'
import { middleOf } from './transformObjects'

type Axis = keyof Point

/** Columns or rows are added at `at` or, with a negative `count`, removed from there on. */
export interface Splice {
  readonly axis: Axis
  readonly at: number
  readonly count: number
}

const SIDE = { x: 'width', y: 'height' } as const
/** Takes a pixel on the edge between two cells into the one before. */
const HAIR = 1e-6

/** The cell that an object goes with. One that lies on the level's far edge belongs to the last line. */
function cellUnder(level: Level, object: LevelObject): Point {
  const centre = objectCentre(level, object)
  const pixels = [centre, middleOf(level, object), minus(centre, { x: HAIR, y: HAIR })]
  const cells = pixels.map((pixel) => cellAtPixel(level, pixel))
  return cells.find((cell) => cellInLevel(level, cell)) ?? cells[0]!
}

/** The pixels from a cell of a level to a cell of what it becomes, which has `layout`. */
function pixelsBetween(level: Level, layout: Layout, from: Point, to: Point): Point {
  const travel = { ...minus(to, from) }
  if (isStaggered(level.layout) && isStaggered(layout)) {
    // A line that is now shifted, or no longer is, takes its objects half a cell sideways.
    const axis = layout.staggerAxis
    const shift = Number(isLineShifted(layout, to[axis])) - Number(isLineShifted(level.layout, from[axis]))
    travel[axis === 'x' ? 'y' : 'x'] += shift / 2
  }
  const { width, height } = pixelsPerCell(level)
  return { x: travel.x * width, y: travel.y * height }
}

const movedExactly = (object: LevelObject, by: Point): LevelObject =>
  by.x === 0 && by.y === 0 ? object : { ...object, ...plus(object, by) }

const roundTheSeam = (level: Level, { x, y }: Point): Point => ({
  x: level.wrap ? modulo(x, level.width) : x,
  y,
})

/** Moves an object to where its cell goes. In a wrapped level that is the cell where it is seen. */
export function carriedObject(
  level: Level,
  layout: Layout,
  object: LevelObject,
  placeOf: (cell: Point) => Point,
): LevelObject {
  const cell = anchorOf(level, object)
  return movedExactly(object, pixelsBetween(level, layout, cell, placeOf(roundTheSeam(level, cell))))
}

/** A path on a tower that is given another `width`. Each point stays in its column, and a loop goes all round still. */
export function rewoundPath(
  level: Level,
  layout: Layout,
  path: PolyObject,
  width: number,
  placeOf: (cell: Point) => Point,
): LevelObject {
  const turnOf = ({ x }: Point): number => Math.floor(x / level.width)
  const ownTurn = turnOf(anchorOf(level, path))
  const travels = path.points.map((point) => {
    const cell = cellAtPixel(level, tidyPoint(objectToLevel(path, point)))
    const { x, y } = placeOf(roundTheSeam(level, cell))
    return pixelsBetween(level, layout, cell, { x: x + (turnOf(cell) - ownTurn) * width, y })
  })
  return withPointsMoved(path, travels)
}

/** Lines, and shapes of more than a cell, mark out ground. Anything else is a thing that stands on one cell. */
function spansCells(level: Level, object: LevelObject, axis: Axis): boolean {
  if (hasPoints(object)) return object.points.length > 1
  if (object.shape === 'point' || object.shape === 'tile' || object.shape === 'text') return false
  return boundsOf(level, object)[SIDE[axis]] > pixelsPerCell(level)[SIDE[axis]]
}

function boundsOf(level: Level, object: LevelObject): Rect {
  return boundsOfPoints(localOutline(level, object).map((point) => tidyPoint(objectToLevel(object, point))))
}

/** The cell in which a lift or a monster meets a point of its path. It goes with that, so that the two don't part. */
function cellOnPath(level: Level, object: LevelObject): Point | undefined {
  const path =
    objectsById(level).get(pathIdOf(level, object) ?? 0)?.object ??
    listedLine(level, objectsById(level).get(object.id)?.object ?? object)
  if (!path || !hasPoints(path)) return undefined
  const { x, y, width, height } = boundsOf(level, object)
  const join = path.points
    .map((point) => objectToLevel(path, point))
    .find((pixel) => pixel.x >= x && pixel.x < x + width && pixel.y >= y && pixel.y < y + height)
  return join && cellAtPixel(level, join)
}

/** The cell that an object goes with. A path has its follower's. */
function anchorOf(level: Level, object: LevelObject): Point {
  const leader = followerOf(level, object.id) ?? object
  return cellOnPath(level, leader) ?? cellUnder(level, leader)
}

/** Whether an object stands in an area of cells, or reaches into it. */
export function liesIn(level: Level, object: LevelObject, area: Rect): boolean {
  const cell = roundTheSeam(level, cellUnder(level, object))
  return (['x', 'y'] as const).every((axis) => {
    const [start, end] = [area[axis], area[axis] + area[SIDE[axis]]]
    if (cell[axis] >= start && cell[axis] < end) return true
    if (!spansCells(level, object, axis)) return false
    const [bounds, size] = [boundsOf(level, object), pixelsPerCell(level)[SIDE[axis]]]
    return bounds[axis] < end * size && bounds[axis] + bounds[SIDE[axis]] > start * size
  })
}

/** Where a line goes. Each turn round a wrapped level crosses the splice again. Deleted lines meet at the cut. */
function splicedLine(
  level: Level,
  { axis, at, count }: Splice,
  line: number,
): { to: number; deleted: boolean } {
  const turns = level.wrap && axis === 'x' ? Math.floor(line / level.width) : 0
  const own = line - turns * level.width
  const to = turns * (level.width + count) + (own < at ? own : Math.max(at, own + count))
  return { to, deleted: own >= at && own < at - count }
}

/** Moves each point by itself. The first carries the object's position along. */
function withPointsMoved(object: PolyObject, travels: readonly Point[]): LevelObject {
  const points = object.points.map((point, i) => {
    const extra = turned(minus(travels[i]!, travels[0]!), -object.rotation)
    return extra.x === 0 && extra.y === 0 ? point : tidyPoint(plus(point, extra))
  })
  const isSame = points.every((point, i) => point === object.points[i])
  return movedExactly(isSame ? object : { ...object, points }, travels[0]!)
}

/** Moves the two ends of a box that is square to the grid. */
function withEndsMoved(
  object: LevelObject,
  axis: Axis,
  bounds: Rect,
  near: number,
  far: number,
): LevelObject {
  const side = SIDE[object.rotation % 180 === 0 ? axis : axis === 'x' ? 'y' : 'x']
  const isAtNearEnd = object[axis] < bounds[axis] + bounds[SIDE[axis]] / 2
  return {
    ...object,
    [axis]: tidy(object[axis] + (isAtNearEnd ? near : far)),
    [side]: tidy(object[side] + far - near),
  }
}

/** What spans the cut stretches or shrinks, and the rest moves with its cell. `null` if it lay on deleted lines. */
export function splicedObject(
  level: Level,
  layout: Layout,
  object: LevelObject,
  splice: Splice,
): LevelObject | null {
  const { axis } = splice
  function fateOf(cell: Point): { travel: Point; deleted: boolean } {
    const { to, deleted } = splicedLine(level, splice, cell[axis])
    return { travel: pixelsBetween(level, layout, cell, { ...cell, [axis]: to }), deleted }
  }
  const whole = fateOf(cellOnPath(level, object) ?? cellUnder(level, object))
  if (!spansCells(level, object, axis)) return whole.deleted ? null : movedExactly(object, whole.travel)

  const bounds = boundsOf(level, object)
  const [start, end] = [bounds[axis], bounds[axis] + bounds[SIDE[axis]]]
  const size = pixelsPerCell(level)[SIDE[axis]]
  const lineAt = (pixel: number): number =>
    Math.floor((pixel > start && pixel >= end - HAIR ? pixel - 2 * HAIR : pixel) / size)
  const beginsInCut = splicedLine(level, splice, lineAt(start)).deleted
  function travelAt(pixel: number): number {
    const { to, deleted } = splicedLine(level, splice, lineAt(pixel))
    if (!deleted) return (to - lineAt(pixel)) * size
    if (!hasPoints(object) || !followerOf(level, object.id)) return to * size - pixel
    // A path's point keeps its place in a cell, so that a lift still stops flush with a floor.
    return (to - (beginsInCut ? 0 : 1) - lineAt(pixel)) * size
  }
  const [near, far] = [travelAt(start), travelAt(end)]
  const isGone = beginsInCut && tidy(end + far - start - near) === 0
  if (isGone) return null
  if (near === far) return movedExactly(object, { ...whole.travel, [axis]: near })
  if (hasPoints(object)) {
    const travels = object.points.map((point) => {
      const pixel = tidyPoint(objectToLevel(object, point))
      return { ...fateOf(cellAtPixel(level, pixel)).travel, [axis]: travelAt(pixel[axis]) }
    })
    return withPointsMoved(object, travels)
  }
  if (object.rotation % 90 === 0) return withEndsMoved(object, axis, bounds, near, far)
  // A slanted box can't stretch and stay a box.
  return movedExactly(object, { x: 0, y: 0, [axis]: travelAt((start + end) / 2) })
}
