import type { Job } from '../../job'
import { CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE, emptyGrid } from '../../level/cellGrid'
import { modulo, type Point, type Rect } from '../../level/geometry'
import { chunkFromBits, forEachRun, visitChunks, type ChunkBits, type Extent, type Mask } from './mask'

/** Collects cells into a mask. They may lie across the seam; those outside the level are ignored. */
export class MaskWriter {
  readonly #extent: Extent
  readonly #bands: (ChunkBits | undefined)[][] = []

  constructor(extent: Extent) {
    this.#extent = extent
  }

  /** The writable bits of the chunk around cell (x, y), which must be in the level. */
  bitsAt(x: number, y: number): ChunkBits {
    return ((this.#bands[y >> CHUNK_SHIFT] ??= [])[x >> CHUNK_SHIFT] ??= new Int32Array(CHUNK_SIZE))
  }

  /** Adds the cells of row `y` from `start` up to `end`. */
  addRun(y: number, start: number, end: number): void {
    const { width, height, wrap } = this.#extent
    if (y < 0 || y >= height) return
    if (!wrap) return this.#addInside(y, Math.max(0, start), Math.min(width, end))
    const first = modulo(start, width)
    const last = first + Math.min(width, end - start)
    this.#addInside(y, first, Math.min(width, last))
    this.#addInside(y, 0, last - width)
  }

  addRect({ x, y, width, height }: Rect): void {
    const bottom = Math.min(y + height, this.#extent.height)
    for (let row = Math.max(0, y); row < bottom; row++) this.addRun(row, x, x + width)
  }

  #addInside(y: number, start: number, end: number): void {
    for (let x = start; x < end; x = (x | CHUNK_MASK) + 1) {
      const count = Math.min(end, (x | CHUNK_MASK) + 1) - x
      this.bitsAt(x, y)[y & CHUNK_MASK]! |= (-1 >>> (CHUNK_SIZE - count)) << (x & CHUNK_MASK)
    }
  }

  *finish(): Job<Mask> {
    const empty = emptyGrid(this.#extent)
    const bands = [...empty.bands]
    for (const [chunkY, band] of this.#bands.entries()) {
      if (!band) continue
      bands[chunkY] = bands[chunkY]!.map((_, chunkX) => (band[chunkX] ? chunkFromBits(band[chunkX]) : null))
      yield chunkY / bands.length
    }
    return Object.freeze({ ...empty, bands })
  }
}

export function maskOfRects(extent: Extent, rects: Iterable<Rect>): Job<Mask> {
  const writer = new MaskWriter(extent)
  for (const rect of rects) writer.addRect(rect)
  return writer.finish()
}

/** A mask of any size laid on a level, with its first cell at `corner`. */
export function* placeMask(extent: Extent, mask: Mask, corner: Point): Job<Mask> {
  const writer = new MaskWriter(extent)
  const addRun = (y: number, start: number, end: number): void =>
    writer.addRun(corner.y + y, corner.x + start, corner.x + end)
  yield* visitChunks(mask, (chunk, left, top) => forEachRun(chunk, left, top, addRun))
  return yield* writer.finish()
}
