import type { Job } from '../../job'
import {
  CHUNK_AREA,
  CHUNK_MASK,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  type Band,
  type CellGrid,
  type Chunk,
} from '../../level/cellGrid'
import type { Level } from '../../level/level'

/** A set of cells: a grid that holds 1 for each of them. */
export type Mask = CellGrid

export type Extent = Pick<Level, 'width' | 'height' | 'wrap'>

/** The level as a stroke meets it: the tower shows its two sides joined even if it doesn't wrap. */
export function withSidesJoined<E extends Extent>(level: E, joinsSides = false): E {
  return joinsSides && !level.wrap ? { ...level, wrap: true } : level
}

/** Shared by every wholly covered chunk of every mask, so that large masks are small and quick. */
export const FULL_CHUNK: Chunk = new Uint32Array(CHUNK_AREA).fill(1)

export function chunkAt(grid: CellGrid, left: number, top: number): Chunk | null {
  return grid.bands[top >> CHUNK_SHIFT]?.[left >> CHUNK_SHIFT] ?? null
}

/** Visits the runs of cells in each row of a chunk of a mask, each from `start` up to `end`. */
export function forEachRun(
  chunk: Chunk,
  left: number,
  top: number,
  visit: (y: number, start: number, end: number) => void,
): void {
  for (let row = 0; row < CHUNK_SIZE; row++) {
    const first = row << CHUNK_SHIFT
    if (chunk === FULL_CHUNK) visit(top + row, left, left + CHUNK_SIZE)
    else {
      for (let x = 0; x < CHUNK_SIZE; x++) {
        const start = x
        while (x < CHUNK_SIZE && chunk[first + x]) x++
        if (x > start) visit(top + row, left + start, left + x)
      }
    }
  }
}

const CHUNKS_PER_PAUSE = 16

/** Visits the stored chunks of a grid, pausing now and then. */
export function* visitChunks(
  grid: CellGrid,
  visit: (chunk: Chunk, left: number, top: number) => void,
): Job<void> {
  let count = 0
  for (let chunkY = 0; chunkY < grid.bands.length; chunkY++) {
    const band = grid.bands[chunkY]!
    if (isEmptyBand(band)) continue
    for (let chunkX = 0; chunkX < band.length; chunkX++) {
      if (!band[chunkX]) continue
      visit(band[chunkX]!, chunkX << CHUNK_SHIFT, chunkY << CHUNK_SHIFT)
      if (++count % CHUNKS_PER_PAUSE === 0) yield chunkY / grid.bands.length
    }
  }
}

export function visitCells(mask: Mask, visit: (x: number, y: number) => void): Job<void> {
  return visitChunks(mask, (chunk, left, top) =>
    forEachRun(chunk, left, top, (y, start, end) => {
      for (let x = start; x < end; x++) visit(x, y)
    }),
  )
}

const emptyBands = new WeakMap<Band, boolean>()

/** A small mask's empty bands are all one list, which is looked through only once. */
function isEmptyBand(band: Band): boolean {
  if (!emptyBands.has(band)) emptyBands.set(band, !band.some(Boolean))
  return emptyBands.get(band)!
}

export type MaskMode = 'add' | 'subtract' | 'intersect'

function combineChunks(a: Chunk | null, b: Chunk | null, mode: MaskMode): Chunk | null {
  if (!b) return mode === 'intersect' ? null : a
  if (!a) return mode === 'add' ? b : null
  if (b === FULL_CHUNK) return { add: b, subtract: null, intersect: a }[mode]
  if (a === FULL_CHUNK && mode !== 'subtract') return mode === 'add' ? a : b
  const chunk = new Uint32Array(CHUNK_AREA)
  let count = 0
  for (let i = 0; i < CHUNK_AREA; i++) {
    const covered = mode === 'add' ? a[i] || b[i] : a[i] && (mode === 'intersect' ? b[i] : !b[i])
    if (covered) count += chunk[i] = 1
  }
  return count === 0 ? null : count === CHUNK_AREA ? FULL_CHUNK : chunk
}

export function* combineMasks(a: Mask, b: Mask, mode: MaskMode): Job<Mask> {
  const bands: Band[] = []
  for (const [chunkY, band] of a.bands.entries()) {
    const other = b.bands[chunkY]!
    if (isEmptyBand(band)) bands.push(mode === 'add' ? other : band)
    else {
      bands.push(band.map((chunk, chunkX) => combineChunks(chunk, other[chunkX] ?? null, mode)))
      yield chunkY / a.bands.length
    }
  }
  return Object.freeze({ width: a.width, height: a.height, bands })
}

/** A chunk's cells as one bit each, a number for each row. */
export type ChunkBits = Int32Array

export function hasBit(bits: ChunkBits, x: number, y: number): boolean {
  return ((bits[y & CHUNK_MASK]! >>> (x & CHUNK_MASK)) & 1) === 1
}

const bitsCache = new WeakMap<Chunk, ChunkBits>()

export function bitsOfChunk(chunk: Chunk): ChunkBits {
  let bits = bitsCache.get(chunk)
  if (bits) return bits
  bitsCache.set(chunk, (bits = new Int32Array(CHUNK_SIZE)))
  for (let i = 0; i < CHUNK_AREA; i++) if (chunk[i]) bits[i >> CHUNK_SHIFT]! |= 1 << (i & CHUNK_MASK)
  return bits
}

/** The chunk keeps `bits`, which must not change afterwards. */
export function chunkFromBits(bits: ChunkBits): Chunk | null {
  if (bits.every((row) => row === -1)) return FULL_CHUNK
  if (bits.every((row) => row === 0)) return null
  const chunk = new Uint32Array(CHUNK_AREA)
  for (let i = 0; i < CHUNK_AREA; i++) chunk[i] = (bits[i >> CHUNK_SHIFT]! >>> (i & CHUNK_MASK)) & 1
  bitsCache.set(chunk, bits)
  return chunk
}
