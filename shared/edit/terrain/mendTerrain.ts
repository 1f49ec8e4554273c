import { CHUNK_AREA, CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE, getCell, type CellGrid } from '../../level/cellGrid'
import { modulo, type Point } from '../../level/geometry'
import { GridWriter } from '../../level/GridWriter'
import type { Level } from '../../level/level'
import type { Job } from '../job'
import { chunkAt, visitChunks } from '../mask'
import { cellsAround } from './cellsAround'
import { fitNeighbours } from './fitNeighbours'
import { openEndedSets } from './WangTiles'

const NEARBY = [-2, 0, CHUNK_SIZE + 1]

/** Closes off terrain beside the cells that an edit emptied, in the sets that have tiles for such ends. */
export function* mendTerrain(level: Level, before: CellGrid, after: CellGrid): Job<CellGrid> {
  const sets = openEndedSets(level.tilesets)
  if (sets.length === 0) return after
  const column = (x: number): number => (level.wrap ? modulo(x, level.width) : x)
  const changed = { ...before, bands: before.bands.map((band, i) => (band === after.bands[i] ? [] : band)) }
  const grid = new GridWriter(after)
  for (const set of sets) {
    const has = (x: number, y: number): boolean =>
      !getCell(after, x, y) && set.wangIdOf(getCell(before, x, y)) !== null
    const rim: Point[] = []
    yield* visitChunks(changed, (was, left, top) => {
      const now = chunkAt(after, left, top)
      if (now === was || NEARBY.every((y) => NEARBY.every((x) => !chunkAt(after, column(left + x), top + y))))
        return
      for (let i = 0; i < CHUNK_AREA; i++) {
        if (now?.[i] || !set.wangIdOf(was[i]!)) continue
        const cell = { x: left + (i & CHUNK_MASK), y: top + (i >> CHUNK_SHIFT) }
        if (cellsAround(level, cell).some((other) => other && getCell(after, other.x, other.y)))
          rim.push(cell)
      }
    })
    yield* fitNeighbours(level, grid, set, { rim, has, grows: false })
  }
  return grid.finish()
}
