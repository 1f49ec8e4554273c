import { offsetForAnchor, type Lines } from '../edit/reshape'
import { forEachCell, getCell, type CellGrid } from '../level/cellGrid'
import type { Point } from '../level/geometry'
import { gridsById } from '../level/gridsById'
import type { Level } from '../level/level'
import { meaningOf } from './cellMeaning'

/** Either the whole level moved by `offset`, or lines were inserted or deleted part-way across it. */
export type Reshaping =
  | { readonly offset: Point }
  | { readonly lines: Lines; readonly at: number; readonly count: number }

/** A reshaping that explains fewer of the old cells than this is a guess, and isn't used. */
const LEAST_MATCH = 0.5

interface Match {
  readonly byColumn: Float64Array
  readonly byRow: Float64Array
  /** The old cells that are found again, and those that land inside the new level at all. */
  readonly found: number
  readonly inside: number
}

function matchAt(grids: readonly [CellGrid, CellGrid][], base: Level, side: Level, offset: Point): Match {
  const [byColumn, byRow] = [new Float64Array(base.width), new Float64Array(base.height)]
  let [found, inside] = [0, 0]
  for (const [before, after] of grids) {
    forEachCell(before, (cell, x, y) => {
      const newX = x + offset.x
      const newY = y + offset.y
      if (newX < 0 || newY < 0 || newX >= side.width || newY >= side.height) return
      inside++
      if (meaningOf(cell) !== meaningOf(getCell(after, newX, newY))) return
      byColumn[x]!++
      byRow[y]!++
      found++
    })
  }
  return { byColumn, byRow, found, inside }
}

/** The line before which cells stayed and after which they moved, chosen so that the most are found again. */
function bestSplit(
  stayed: Float64Array,
  moved: Float64Array,
  deleted: number,
): { at: number; found: number } {
  let found = moved.subarray(deleted).reduce((sum, count) => sum + count, 0)
  let best = { at: 0, found }
  for (let at = 1; at + deleted <= stayed.length; at++) {
    found += stayed[at - 1]! - moved[at - 1 + deleted]!
    if (found > best.found) best = { at, found }
  }
  return best
}

/** How `side` came to its size from `base`, worked out from where the cells now are. `null` if they don't tell. */
export function findReshaping(base: Level, side: Level): Reshaping | null {
  const shift = { x: base.origin.x - side.origin.x, y: base.origin.y - side.origin.y }
  const growth = { x: side.width - base.width, y: side.height - base.height }
  if (shift.x || shift.y || (!growth.x && !growth.y)) return { offset: shift }

  const after = gridsById(side)
  const grids = [...gridsById(base)].flatMap(([id, before]): [CellGrid, CellGrid][] =>
    after.has(id) ? [[before, after.get(id)!]] : [],
  )
  const anchors = (change: number): number[] => (change ? [0, 1, 0.5] : [0])
  const trials = anchors(growth.y)
    .flatMap((y) => anchors(growth.x).map((x) => offsetForAnchor(base, side, { x, y })))
    .map((offset) => ({ offset, ...matchAt(grids, base, side, offset) }))
  const best = trials.reduce((a, b) => (b.found > a.found ? b : a))
  const isLikely = (found: number): boolean => found >= best.inside * LEAST_MATCH
  if (!growth.x || !growth.y) {
    const count = growth.x || growth.y
    const [stayed, moved] = trials.map(({ byColumn, byRow }) => (growth.x ? byColumn : byRow))
    const { at, found } = bestSplit(stayed!, moved!, Math.max(0, -count))
    if (found > best.found && isLikely(found)) return { lines: growth.x ? 'columns' : 'rows', at, count }
  }
  return isLikely(best.found) ? { offset: best.offset } : null
}
