import type { Job } from '../../job'
import type { Point } from '../../level/geometry'
import type { GridWriter } from '../../level/GridWriter'
import type { Topology } from '../../level/neighbours'
import { NO_WANG_ID } from '../tilesets/wangMarks'
import { cellsAround } from './cellsAround'
import type { WangTiles } from './WangTiles'

/** How far a change may travel when colours meet only through others, as water meets sand through grass. */
export const MAX_RINGS = 8
export const CELLS_PER_PAUSE = 1024

interface Change {
  /** The changed cells that have an unchanged neighbour. */
  readonly rim: readonly Point[]
  readonly has: (x: number, y: number) => boolean
  /** Whether the terrain may take over neighbours that hold none of it. */
  readonly grows: boolean
  readonly mayChange?: (cell: Point) => boolean
  /** What a neighbour's `mark` becomes where a changed cell has `theirs`. Without this, it becomes `theirs`. */
  readonly markBeside?: (changed: Point, mark: number, theirs: number) => number
}

/** Refits the tiles around a change, ring by ring, until they agree with it and with each other. */
export function* fitNeighbours(level: Topology, grid: GridWriter, set: WangTiles, change: Change): Job<void> {
  const refitted = new Set<number>()
  const isSettled = ({ x, y }: Point): boolean => change.has(x, y) || refitted.has(y * level.width + x)

  function refit(cell: Point): boolean {
    if (change.mayChange?.(cell) === false) return false
    const tile = grid.get(cell.x, cell.y)
    const current = set.wangIdOf(tile)
    if (!current && !change.grows) return false
    const around = cellsAround(level, cell, set.type)
    const settled = around.map(
      (other) => other && isSettled(other) && (set.wangIdOf(grid.get(other.x, other.y)) ?? NO_WANG_ID),
    )
    const before = current ?? NO_WANG_ID
    const wanted = [...before]
    let fixed = 0
    for (const place of set.places) {
      // Where settled neighbours disagree, the one that brings a change wins.
      for (const [direction, theirs] of set.sharers[place]!) {
        const wangId = settled[direction]
        if (!wangId || ((fixed >> place) & 1 && wanted[place] !== before[place])) continue
        const other = around[direction]!
        const markBeside = change.has(other.x, other.y) ? change.markBeside : undefined
        wanted[place] = markBeside?.(other, before[place]!, wangId[theirs]!) ?? wangId[theirs]!
        fixed |= 1 << place
      }
    }
    if (wanted.every((colour, place) => colour === before[place])) return false
    // Marks can't say which terrain a lone piece is of.
    const colour = wanted.some(Boolean) ? 0 : set.mainColourOf(tile)
    grid.set(cell.x, cell.y, set.fitting(wanted, fixed, colour)(cell.x, cell.y))
    refitted.add(cell.y * level.width + cell.x)
    return true
  }

  let ring = change.rim
  for (let depth = 0; depth < MAX_RINGS && ring.length > 0; depth++) {
    const next: Point[] = []
    for (const [i, cell] of ring.entries()) {
      for (const other of cellsAround(level, cell, set.type))
        if (other && !isSettled(other) && refit(other)) next.push(other)
      if (i % CELLS_PER_PAUSE === 0) yield depth === 0 ? i / ring.length : 1
    }
    ring = next
  }
}
