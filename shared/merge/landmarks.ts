/** The places where a level's picture changes, and its objects: what shows how far things have moved. */
import { buildGrid, isGridEmpty } from '../edit/cells/buildGrid'
import { finishJob } from '../job'
import { getCell, readRow, type CellGrid } from '../level/cellGrid'
import type { Point } from '../level/geometry'
import { levelSizedGridsOf, type Grids } from '../level/grids'
import { allObjects } from '../level/layerTree'
import type { Level } from '../level/level'
import type { LevelObject } from '../level/levelObject'
import { pixelsPerCell } from '../views/objectPixels'
import { forEachDifference, meaningOf } from './cellMeaning'
import { sameSize } from './reshaping'

export type GridPair = readonly [base: CellGrid, side: CellGrid]

const MOST_PATTERNS = 20_000
/** A pattern that is commoner than this says little, and its pairs are many. */
const MOST_REPEATS = 40
const MOST_OFFSETS = 12

/** Each cell's rise from the one before it and the one above, a byte each. */
function slopesOf(heights: CellGrid): CellGrid {
  if (isGridEmpty(heights)) return heights
  const riseFrom = (x: number, y: number, height: number): number =>
    (height - getCell(heights, Math.max(0, x), Math.max(0, y))) & 0xff
  return finishJob(
    buildGrid(heights, (x, y) => {
      const height = getCell(heights, x, y)
      return riseFrom(x - 1, y, height) | (riseFrom(x, y - 1, height) << 8)
    }),
  )
}

/** Hills are known by their shape, since by its heights a slope that was raised looks like one that was moved. */
export function landmarkGridsOf(level: Level): Grids {
  return levelSizedGridsOf({ ...level, heights: slopesOf(level.heights) })
}

/** Visits the cells unlike the one before or above, with a hash of the last `reach` columns of those two rows. */
export function forEachLandmark(
  grid: CellGrid,
  reach: number,
  wantsRow: (y: number) => boolean,
  visit: (pattern: number, x: number, y: number) => void,
): void {
  let [row, above]: [Uint32Array, Uint32Array] = [new Uint32Array(grid.width), new Uint32Array(grid.width)]
  const shift = 32 / reach
  for (let y = 0; y < grid.height; y++) {
    const isWanted = wantsRow(y)
    if (!isWanted && !wantsRow(y + 1)) continue
    ;[row, above] = [readRow(grid, y, above), row]
    let [pattern, last, meaning] = [0, 0, 0]
    for (let x = 0; x < grid.width; x++) {
      const before = meaning
      if (row[x] !== last) meaning = meaningOf((last = row[x]!))
      row[x] = meaning
      const mixed = Math.imul(meaning, 0x9e3779b1) ^ Math.imul(above[x]!, 0x7feb352d)
      pattern = ((pattern << shift) + (mixed ^ (mixed >>> 15))) | 0
      if (isWanted && (meaning !== before || meaning !== above[x])) visit(pattern, x, y)
    }
  }
}

/** What an object is known by, wherever it is and whatever its id. */
const lookOf = ({ name, className, shape }: LevelObject): string => `${shape} ${className} ${name}`

export const markOf = (object: LevelObject): string =>
  `${lookOf(object)} ${object.x.toFixed(2)} ${object.y.toFixed(2)}`

/** Where each pattern lies on the side and in the base. */
class Sightings<Pattern> {
  readonly #places = new Map<Pattern, Record<'base' | 'side', Point[]>>()

  add(level: 'base' | 'side', pattern: Pattern, x: number, y: number): void {
    if (level === 'side' && this.#places.size < MOST_PATTERNS && !this.#places.has(pattern))
      this.#places.set(pattern, { base: [], side: [] })
    const places = this.#places.get(pattern)?.[level]
    if (places && places.length <= MOST_REPEATS) places.push({ x, y })
  }

  vote(votes: Map<string, number>, weight: number): void {
    const rarestFirst = [...this.#places.values()].sort((a, b) => a.base.length - b.base.length)
    let budget = 10 * MOST_PATTERNS
    for (const { base, side } of rarestFirst) {
      if ((budget -= base.length * side.length) < 0) return
      for (const from of base) {
        for (const to of side) {
          const [x, y] = [to.x - from.x, to.y - from.y]
          if (Math.abs(x - Math.round(x)) > 0.01 || Math.abs(y - Math.round(y)) > 0.01) continue
          const key = `${Math.round(x)} ${Math.round(y)}`
          votes.set(key, (votes.get(key) ?? 0) + weight / Math.max(base.length, side.length))
        }
      }
    }
  }
}

/** Spares a large level that was only painted on from being searched whole. */
function rowsThatMayHaveMoved(before: CellGrid, after: CellGrid): (y: number) => boolean {
  if (!sameSize(before, after)) return () => true
  const changed = new Uint8Array(after.height + 1)
  forEachDifference(before, after, (_was, _now, _x, y) => (changed[y] = changed[y + 1] = 1))
  return (y) => changed[y] === 1
}

/** The distances, in cells, by which the most landmarks and objects seem to have moved. */
export function likelyOffsets(base: Level, side: Level, grids: readonly GridPair[]): Point[] {
  const votes = new Map<string, number>()
  const narrowest = Math.min(base.width, side.width)
  const reach = narrowest < 24 ? 2 : narrowest < 100 ? 4 : 16
  for (const [before, after] of grids) {
    const cells = new Sightings<number>()
    const wantsRow = rowsThatMayHaveMoved(before, after)
    forEachLandmark(after, reach, wantsRow, (pattern, x, y) => cells.add('side', pattern, x, y))
    forEachLandmark(before, reach, wantsRow, (pattern, x, y) => cells.add('base', pattern, x, y))
    cells.vote(votes, 1)
  }
  const objects = new Sightings<string>()
  const { width, height } = pixelsPerCell(base)
  for (const object of allObjects(side))
    objects.add('side', lookOf(object), object.x / width, object.y / height)
  for (const object of allObjects(base))
    objects.add('base', lookOf(object), object.x / width, object.y / height)
  objects.vote(votes, 4)
  return [...votes]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_OFFSETS)
    .map(([key]) => {
      const [x, y] = key.split(' ').map(Number) as [number, number]
      return { x, y }
    })
}
