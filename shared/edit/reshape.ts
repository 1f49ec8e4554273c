import { clamp, modulo, type Point, type Rect, type Size } from '../level/geometry'
import type { Level } from '../level/level'
import { finishJob, type Job } from './job'
import { reshapeLevel, type LineChange } from './reshapeLevel'

export type Lines = 'columns' | 'rows'

const STILL: Point = { x: 0, y: 0 }

const movedBy = (distance: number): LineChange => ({
  source: (line) => line - distance,
  travel: () => distance,
})

const turnedBy = (distance: number, length: number): LineChange => ({
  source: (line) => modulo(line - distance, length),
  travel: (line) => (line >= 0 && line < length ? modulo(line + distance, length) - line : 0),
})

/** The offset that keeps a level at `anchor` of its new size: (0, 0) is the top left, (1, 1) the bottom right. */
export function offsetForAnchor(level: Size, size: Size, anchor: Point): Point {
  // Adding 0 turns -0 into 0.
  return {
    x: Math.trunc((size.width - level.width) * anchor.x) + 0,
    y: Math.trunc((size.height - level.height) * anchor.y) + 0,
  }
}

/** Cell (0, 0) goes to `offset`. Objects move along, and those left outside are kept unless asked otherwise. */
export function* resizeLevel(
  level: Level,
  { width, height }: Size,
  offset: Point,
  { removeOutsideObjects = false } = {},
): Job<Level> {
  if (width === level.width && height === level.height && offset.x === 0 && offset.y === 0) return level
  const staysInside = ({ x, y }: Point): boolean =>
    x + offset.x >= 0 && x + offset.x < width && y + offset.y >= 0 && y + offset.y < height
  return yield* reshapeLevel(level, {
    width,
    height,
    columns: movedBy(offset.x),
    rows: movedBy(offset.y),
    offset,
    keepsObjectsOn: (cell) => !removeOutsideObjects || staysInside(cell),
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
  const change: LineChange = {
    source: (line) => (line < at ? line : line < at + count ? -1 : line - count),
    travel: (line) => (line < at ? 0 : count),
  }
  const offset = at === 0 ? count : 0
  return reshapeLevel(level, {
    width: level.width + (across ? count : 0),
    height: level.height + (across ? 0 : count),
    columns: across ? change : movedBy(0),
    rows: across ? movedBy(0) : change,
    offset: across ? { x: offset, y: 0 } : { x: 0, y: offset },
    keepsObjectsOn: ({ x, y }) => (across ? x : y) < at || (across ? x : y) >= at - count,
  })
}

const lengthOf = (level: Size, lines: Lines): number => (lines === 'columns' ? level.width : level.height)

/** Inserts empty lines before line `at`. */
export function* insertLines(level: Level, lines: Lines, at: number, count: number): Job<Level> {
  return count > 0 ? yield* spliceLines(level, lines, clamp(at, 0, lengthOf(level, lines)), count) : level
}

/** Deletes lines from `at` on, with the objects on them. */
export function* deleteLines(level: Level, lines: Lines, at: number, count: number): Job<Level> {
  const first = Math.max(0, at)
  const deleted = Math.min(at + count, lengthOf(level, lines)) - first
  return deleted > 0 ? yield* spliceLines(level, lines, first, -deleted) : level
}

/** Moves everything; what leaves at one side comes back at the other. */
export function* shiftLevel(level: Level, by: Point): Job<Level> {
  const { width, height } = level
  if (by.x % width === 0 && by.y % height === 0) return level
  const [columns, rows] = [turnedBy(by.x, width), turnedBy(by.y, height)]
  return yield* reshapeLevel(level, { width, height, columns, rows, offset: STILL })
}

/** Joins or parts the tiles at the seam too. */
export function setWrap(level: Level, wrap: boolean): Level {
  if (wrap === level.wrap) return level
  const { width, height } = level
  return finishJob(
    reshapeLevel(level, { width, height, wrap, columns: movedBy(0), rows: movedBy(0), offset: STILL }),
  )
}
