import type { Job } from '../../job'
import type { Cell } from '../../level/cell'
import {
  CHUNK_AREA,
  CHUNK_SIZE,
  indexInChunk,
  type Band,
  type CellGrid,
  type Chunk,
} from '../../level/cellGrid'
import type { Size } from '../../level/geometry'

export function* gridFromChunks(
  { width, height }: Size,
  chunkAt: (left: number, top: number) => Chunk | null,
): Job<CellGrid> {
  const bands: Band[] = []
  for (let top = 0; top < height; top += CHUNK_SIZE) {
    const band: (Chunk | null)[] = []
    for (let left = 0; left < width; left += CHUNK_SIZE) band.push(chunkAt(left, top))
    bands.push(band)
    yield top / height
  }
  return Object.freeze({ width, height, bands })
}

export function buildChunk(
  size: Size,
  left: number,
  top: number,
  cellAt: (x: number, y: number) => Cell,
): Chunk | null {
  const right = Math.min(size.width, left + CHUNK_SIZE)
  const bottom = Math.min(size.height, top + CHUNK_SIZE)
  let chunk: Chunk | null = null
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const cell = cellAt(x, y)
      if (cell) (chunk ??= new Uint32Array(CHUNK_AREA))[indexInChunk(x, y)] = cell
    }
  }
  return chunk
}

export function buildGrid(size: Size, cellAt: (x: number, y: number) => Cell): Job<CellGrid> {
  return gridFromChunks(size, (left, top) => buildChunk(size, left, top, cellAt))
}

export function isGridEmpty({ bands }: CellGrid): boolean {
  return bands.every((band) => band.every((chunk) => !chunk))
}
