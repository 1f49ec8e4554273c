import { part, type Job } from '../../job'
import { CHUNK_AREA, CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE, getCell } from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import type { GridWriter } from '../../level/GridWriter'
import type { Topology } from '../../level/neighbours'
import type { WangId } from '../../level/tileset'
import { chunkAt, FULL_CHUNK, visitChunks, type Mask } from '../cells/mask'
import { NO_WANG_ID } from '../tilesets/wangMarks'
import { cellsAround } from './cellsAround'
import { CELLS_PER_PAUSE, fitNeighbours } from './fitNeighbours'
import type { WangTiles } from './WangTiles'

const NEARBY = [-CHUNK_SIZE, 0, CHUNK_SIZE]

/** Paints a colour on the cells of a mask, and fits the tiles around them to it, as far as they are in `limit`. */
export function* paintTerrain(
  level: Topology,
  grid: GridWriter,
  set: WangTiles,
  colour: number,
  mask: Mask,
  limit?: Mask | null,
): Job<void> {
  const has = (x: number, y: number): boolean => getCell(mask, x, y) !== 0
  const mayChange = ({ x, y }: Point): boolean => !limit || getCell(limit, x, y) !== 0
  const solid = set.solid(colour)
  const backdrop = set.backdropOf(colour)
  const spreads = set.spreads(colour)
  const rim: Point[] = []

  const fillChunks = visitChunks(mask, (chunk, left, top) => {
    const inland = NEARBY.every((y) => NEARBY.every((x) => chunkAt(mask, left + x, top + y) === FULL_CHUNK))
    for (let i = 0; i < CHUNK_AREA; i++) {
      if (!chunk[i]) continue
      const x = left + (i & CHUNK_MASK)
      const y = top + (i >> CHUNK_SHIFT)
      grid.set(x, y, solid(x, y))
      if (!inland && cellsAround(level, { x, y }, set.type).some((other) => !other || !has(other.x, other.y)))
        rim.push({ x, y })
    }
  })

  /** A side or corner has the colour where all the cells that share it do, and otherwise what they have there. */
  function joinedId(cell: Point): WangId {
    const around = cellsAround(level, cell, set.type)
    const wangIds = around.map(
      (other) => other && !has(other.x, other.y) && set.wangIdOf(grid.get(other.x, other.y)),
    )
    const joins = around.map(
      (other) => other && (has(other.x, other.y) || set.shows(grid.get(other.x, other.y), colour)),
    )
    return NO_WANG_ID.map((_, place) => {
      const apart = set.sharers[place]!.filter(([direction]) => !joins[direction])
      if (apart.length === 0) return colour
      const [direction, theirs] = apart.find(([candidate]) => wangIds[candidate]) ?? apart[0]!
      return (wangIds[direction] || null)?.[theirs] ?? backdrop
    })
  }

  yield* part(fillChunks, 0, 2)
  for (const [i, cell] of spreads ? [] : rim.entries()) {
    grid.set(cell.x, cell.y, set.fitting(joinedId(cell), 0, colour)(cell.x, cell.y))
    if (i % CELLS_PER_PAUSE === 0) yield 0.5
  }
  yield* part(
    fitNeighbours(level, grid, set, { rim, has, mayChange, grows: spreads && backdrop === 0 }),
    1,
    2,
  )
}
