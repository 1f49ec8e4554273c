import { BUILT_IN_SLOT, materialOf } from '../level/builtInTiles'
import { makeCell, type Cell } from '../level/cell'
import { CHUNK_AREA, CHUNK_MASK, CHUNK_SHIFT, forEachChangedChunk, type CellGrid } from '../level/cellGrid'

/** What was painted: a built-in tile's variant or joined shape follows from its place and its neighbours. */
export function meaningOf(cell: Cell): Cell {
  const material = materialOf(cell)
  return material && material.kind !== 'single' ? makeCell(BUILT_IN_SLOT, material.tileId) : cell
}

/** Visits the cells in which two grids of one size differ. */
export function forEachDifference(
  before: CellGrid,
  after: CellGrid,
  visit: (was: Cell, now: Cell, x: number, y: number) => void,
): void {
  forEachChangedChunk(before, after, (oldChunk, newChunk, left, top) => {
    for (let i = 0; i < CHUNK_AREA; i++) {
      const was = oldChunk ? oldChunk[i]! : 0
      const now = newChunk ? newChunk[i]! : 0
      if (was !== now) visit(was, now, left + (i & CHUNK_MASK), top + (i >> CHUNK_SHIFT))
    }
  })
}

export function forEachRepainted(
  before: CellGrid,
  after: CellGrid,
  visit: (x: number, y: number) => void,
): void {
  forEachDifference(before, after, (was, now, x, y) => meaningOf(was) !== meaningOf(now) && visit(x, y))
}
