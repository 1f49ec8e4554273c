import type { Cell } from './cell'
import type { Size } from './geometry'

export const CHUNK_SHIFT = 5
export const CHUNK_SIZE = 1 << CHUNK_SHIFT
export const CHUNK_MASK = CHUNK_SIZE - 1
export const CHUNK_AREA = CHUNK_SIZE * CHUNK_SIZE

/** 32 × 32 cells, row by row. Never written to once it is in a grid, and may be part of a larger buffer. */
export type Chunk = Uint32Array

/** One row of chunks; `null` stands for a chunk of empty cells. */
export type Band = readonly (Chunk | null)[]

/**
 * An immutable grid of cells. Two levels of lists keep an edit's copying small at any size. Grids are
 * frozen so that immer never walks them, and plain so that they can be posted to a worker.
 */
export interface CellGrid extends Size {
  readonly bands: readonly Band[]
}

export function chunksAcross(cells: number): number {
  return (cells + CHUNK_MASK) >> CHUNK_SHIFT
}

export function indexInChunk(x: number, y: number): number {
  return ((y & CHUNK_MASK) << CHUNK_SHIFT) | (x & CHUNK_MASK)
}

export function sameCells(a: Chunk, b: Chunk): boolean {
  for (let i = 0; i < CHUNK_AREA; i++) if (a[i] !== b[i]) return false
  return true
}

export function emptyGrid({ width, height }: Size): CellGrid {
  const band: Band = Array.from({ length: chunksAcross(width) }, () => null)
  return Object.freeze({ width, height, bands: Array.from({ length: chunksAcross(height) }, () => band) })
}

/** Cells outside the grid are empty. */
export function getCell(grid: CellGrid, x: number, y: number): Cell {
  const chunk = grid.bands[y >> CHUNK_SHIFT]?.[x >> CHUNK_SHIFT]
  return chunk ? chunk[indexInChunk(x, y)]! : 0
}

/** Copies row `y` into `row`, which is as long as the grid is wide. */
export function readRow(
  grid: CellGrid,
  y: number,
  row: Uint32Array = new Uint32Array(grid.width),
): Uint32Array {
  const band = grid.bands[y >> CHUNK_SHIFT]!
  const { width } = grid
  for (let x = 0; x < width;) {
    const chunk = band[x >> CHUNK_SHIFT]
    const end = Math.min(x + CHUNK_SIZE, width)
    if (chunk) for (let i = indexInChunk(0, y); x < end;) row[x++] = chunk[i++]!
    else while (x < end) row[x++] = 0
  }
  return row
}

/** Visits each stored chunk with the position of its first cell. */
export function forEachChunk(grid: CellGrid, visit: (chunk: Chunk, left: number, top: number) => void): void {
  grid.bands.forEach((band, chunkY) =>
    band.forEach((chunk, chunkX) => chunk && visit(chunk, chunkX << CHUNK_SHIFT, chunkY << CHUNK_SHIFT)),
  )
}

/** Visits the cells that aren't empty, chunk by chunk. */
export function forEachCell(grid: CellGrid, visit: (cell: Cell, x: number, y: number) => void): void {
  forEachChunk(grid, (chunk, left, top) => {
    for (let i = 0; i < CHUNK_AREA; i++) {
      if (chunk[i]) visit(chunk[i]!, left + (i & CHUNK_MASK), top + (i >> CHUNK_SHIFT))
    }
  })
}

/** Visits the chunks that two grids of one size don't share, skipping shared bands whole. */
export function forEachChangedChunk(
  before: CellGrid,
  after: CellGrid,
  visit: (was: Chunk | null, now: Chunk | null, left: number, top: number) => void,
): void {
  if (before === after) return
  after.bands.forEach((band, chunkY) => {
    const oldBand = before.bands[chunkY]!
    if (band === oldBand) return
    band.forEach((chunk, chunkX) => {
      const was = oldBand[chunkX] ?? null
      if (chunk !== was) visit(was, chunk, chunkX << CHUNK_SHIFT, chunkY << CHUNK_SHIFT)
    })
  })
}
