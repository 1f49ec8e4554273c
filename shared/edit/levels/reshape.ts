import { InputError } from '../../InputError'
import { finishJob, type Job } from '../../job'
import { roomProblem } from '../../level/cellLimit'
import { clamp, modulo, type Point, type Rect, type Size } from '../../level/geometry'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { hasPoints } from '../../level/objectOutline'
import { keepTunnelPairs } from '../objects/keepTunnelPairs'
import { followerOf, hasPath } from '../objects/ownPaths'
import { carriedObject, liesIn, rewoundPath, splicedObject } from '../objects/reshapeObjects'
import { reshapeLevel } from './reshapeLevel'
import type { LineSource } from './reshapeOwnGrid'

export type Lines = 'columns' | 'rows'

const STILL: Point = { x: 0, y: 0 }

const movedBy =
  (distance: number): LineSource =>
  (line) =>
    line - distance

/** The offset that keeps a level at `anchor` of its new size: (0, 0) is the top left, (1, 1) the bottom right. */
export function offsetForAnchor(level: Size, size: Size, anchor: Point): Point {
  // Adding 0 turns -0 into 0.
  return {
    x: Math.trunc((size.width - level.width) * anchor.x) + 0,
    y: Math.trunc((size.height - level.height) * anchor.y) + 0,
  }
}

/** Whether a resize to `size` at `offset` would cut off all the cells that an object is on. A path shares its follower's fate. */
export function isLeftOutside(level: Level, object: LevelObject, size: Size, offset: Point): boolean {
  const area = { x: -offset.x, y: -offset.y, width: size.width, height: size.height }
  return !followerOf(level, object.id) && !liesIn(level, object, area)
}

/**
 * Cell (0, 0) goes to `offset`. Objects move along, and those left outside are kept unless asked otherwise. A
 * wrapped level has no outside to its left or right, so there they stop at the nearest column.
 */
export function* resizeLevel(
  level: Level,
  { width, height }: Size,
  offset: Point,
  { removeOutsideObjects = false } = {},
): Job<Level> {
  if (width === level.width && height === level.height && offset.x === 0 && offset.y === 0) return level
  const placeOf = ({ x, y }: Point): Point => ({ x: x + offset.x, y: y + offset.y })
  const nearestPlaceOf = (cell: Point): Point => ({
    ...placeOf(cell),
    x: clamp(placeOf(cell).x, 0, width - 1),
  })
  return yield* reshapeLevel(level, {
    width,
    height,
    columns: movedBy(offset.x),
    rows: movedBy(offset.y),
    offset,
    objects(object, layout) {
      const isOutside = isLeftOutside(level, object, { width, height }, offset)
      if (isOutside && removeOutsideObjects) return null
      if (level.wrap && hasPoints(object) && followerOf(level, object.id))
        return rewoundPath(level, layout, object, width, nearestPlaceOf)
      const staysIn = level.wrap && (isOutside || hasPath(level, object))
      return carriedObject(level, layout, object, staysIn ? nearestPlaceOf : placeOf)
    },
  })
}

/** Keeps `area` and the objects in it. In a wrapped level it may run across the seam. */
export function* cropLevel(level: Level, area: Rect): Job<Level> {
  const crossesSeam = level.wrap && area.x + area.width > level.width
  const turned = crossesSeam ? yield* shiftLevel(level, { x: -area.x, y: 0 }) : level
  const offset = { x: crossesSeam ? 0 : 0 - area.x, y: 0 - area.y }
  return yield* resizeLevel(turned, area, offset, { removeOutsideObjects: true })
}

/** Adds (or with a negative `count`, removes) lines at `at`, moving those after it. */
function spliceLines(level: Level, lines: Lines, at: number, count: number): Job<Level> {
  const across = lines === 'columns'
  const source: LineSource = (line) => (line < at ? line : line < at + count ? -1 : line - count)
  const offset = at === 0 ? count : 0
  return reshapeLevel(level, {
    width: level.width + (across ? count : 0),
    height: level.height + (across ? 0 : count),
    columns: across ? source : movedBy(0),
    rows: across ? movedBy(0) : source,
    offset: across ? { x: offset, y: 0 } : { x: 0, y: offset },
    objects: (object, layout) =>
      splicedObject(level, layout, object, { axis: across ? 'x' : 'y', at, count }),
  })
}

const lengthOf = (level: Size, lines: Lines): number => (lines === 'columns' ? level.width : level.height)

export interface LinesChange {
  readonly verb: 'Insert' | 'Delete'
  readonly lines: Lines
}

/** Why `count` lines can't be inserted before line `at`, or deleted from there on; `null` if they can. */
export function linesProblem(
  level: Level,
  { verb, lines }: LinesChange,
  at: number,
  count: number,
): string | null {
  const length = lengthOf(level, lines)
  const last = verb === 'Insert' ? length : length - 1
  if (!Number.isInteger(at) || at < 0 || at > last)
    return `the place must be a whole number from 0 to ${last}`
  if (!Number.isInteger(count) || count < 1) return `the number of ${lines} must be a whole one, at least 1`
  if (verb === 'Delete' && at + count > length)
    return `the ${lines} end at ${last}, so at most ${length - at} can go`
  const newLength = length + (verb === 'Insert' ? count : -count)
  const size = {
    width: level.width,
    height: level.height,
    [lines === 'rows' ? 'height' : 'width']: newLength,
  }
  return roomProblem(level, size)
}

function* changeLines(level: Level, change: LinesChange, at: number, count: number): Job<Level> {
  if (count === 0) return level
  const { verb, lines } = change
  const problem = linesProblem(level, change, at, count)
  if (problem) throw new InputError(`Can't ${verb.toLowerCase()} those ${lines}: ${problem}.`)
  return yield* spliceLines(level, lines, at, verb === 'Insert' ? count : -count)
}

/** Inserts empty lines before line `at`. */
export function insertLines(level: Level, lines: Lines, at: number, count: number): Job<Level> {
  return changeLines(level, { verb: 'Insert', lines }, at, count)
}

/** Deletes lines from `at` on, with the objects on them. */
export function deleteLines(level: Level, lines: Lines, at: number, count: number): Job<Level> {
  return changeLines(level, { verb: 'Delete', lines }, at, count)
}

/** Moves everything; what leaves at one side comes back at the other. Tunnels go on leading where they did. */
export function* shiftLevel(level: Level, by: Point): Job<Level> {
  const paired = yield* keepTunnelPairs(level, ({ x, y }) => ({ x: modulo(x + by.x, level.width), y }))
  return yield* shiftAsItIs(paired, by)
}

/** A shift that links no tunnels, for a merge: each side must keep the objects that it has. */
export function* shiftAsItIs(level: Level, by: Point): Job<Level> {
  const { width, height } = level
  if (by.x % width === 0 && by.y % height === 0) return level
  // What lies beside the level goes as far as the rest, but has no side to leave by.
  const shifted = (line: number, distance: number, length: number): number =>
    line >= 0 && line < length ? modulo(line + distance, length) : line + distance
  const placeOf = ({ x, y }: Point): Point => ({ x: shifted(x, by.x, width), y: shifted(y, by.y, height) })
  return yield* reshapeLevel(level, {
    width,
    height,
    columns: (x) => modulo(x - by.x, width),
    rows: (y) => modulo(y - by.y, height),
    offset: STILL,
    objects: (object, layout) => carriedObject(level, layout, object, placeOf),
  })
}

/** Joins or parts the tiles at the seam too. */
export function setWrap(level: Level, wrap: boolean): Level {
  if (wrap === level.wrap) return level
  const { width, height } = level
  return finishJob(
    reshapeLevel(level, {
      width,
      height,
      wrap,
      columns: movedBy(0),
      rows: movedBy(0),
      offset: STILL,
      objects: (object) => object,
    }),
  )
}
