import type { Cell } from './cell'
import {
  CHUNK_AREA,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  indexInChunk,
  sameCells,
  type Band,
  type CellGrid,
  type Chunk,
} from './cellGrid'

const SLAB_CHUNKS = 128
const EMPTY_CHUNK: Chunk = new Uint32Array(CHUNK_AREA)

/** Collects writes to a grid, copying each chunk the first time it changes. */
export class GridWriter {
  readonly width: number
  readonly height: number
  #base: CellGrid
  #bands: Band[]
  #made = 0
  #slab = EMPTY_CHUNK.subarray(0, 0)

  constructor(base: CellGrid) {
    this.width = base.width
    this.height = base.height
    this.#base = base
    this.#bands = [...base.bands]
  }

  get(x: number, y: number): Cell {
    const chunk = this.#bands[y >> CHUNK_SHIFT]?.[x >> CHUNK_SHIFT]
    return chunk ? chunk[indexInChunk(x, y)]! : 0
  }

  /** Writes outside the grid are ignored. */
  set(x: number, y: number, cell: Cell): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height || this.get(x, y) === cell) return
    this.ownChunk(x, y)[indexInChunk(x, y)] = cell
  }

  /** Writes all of row `y` from `cells`, starting at `cells[from]`. */
  setRow(y: number, cells: ArrayLike<Cell>, from = 0): void {
    const start = indexInChunk(0, y)
    for (let left = 0; left < this.width; left += CHUNK_SIZE) {
      const count = Math.min(CHUNK_SIZE, this.width - left)
      let skipped = 0
      if (!this.#bands[y >> CHUNK_SHIFT]![left >> CHUNK_SHIFT]) {
        while (skipped < count && cells[from + left + skipped] === 0) skipped++
      }
      if (skipped === count) continue
      const chunk = this.ownChunk(left, y)
      for (let i = skipped; i < count; i++) chunk[start + i] = cells[from + left + i]!
    }
  }

  /** The writable chunk around cell (x, y), for bulk writes. Its cells past the grid's edge must stay empty. */
  ownChunk(x: number, y: number): Chunk {
    const chunkX = x >> CHUNK_SHIFT
    const chunkY = y >> CHUNK_SHIFT
    const baseBand = this.#base.bands[chunkY]!
    if (this.#bands[chunkY] === baseBand) this.#bands[chunkY] = [...baseBand]
    const band = this.#bands[chunkY] as (Chunk | null)[]
    if (band[chunkX] === baseBand[chunkX]) band[chunkX] = band[chunkX]?.slice() ?? this.#newChunk()
    return band[chunkX]!
  }

  /** Once it is clear that the write is a bulk one, chunks are cut from slabs: a buffer each is far slower. */
  #newChunk(): Chunk {
    if (++this.#made <= SLAB_CHUNKS) return new Uint32Array(CHUNK_AREA)
    if (this.#slab.length === 0) this.#slab = new Uint32Array(SLAB_CHUNKS * CHUNK_AREA)
    const chunk = this.#slab.subarray(0, CHUNK_AREA)
    this.#slab = this.#slab.subarray(CHUNK_AREA)
    return chunk
  }

  /** The grid so far. Whatever ends up as it began keeps its identity. Writing may go on afterwards. */
  finish(): CellGrid {
    const base = this.#base
    const bands = this.#bands.map((band, chunkY) => {
      const baseBand = base.bands[chunkY]!
      if (band === baseBand) return band
      const settled = band.map((chunk, chunkX) => {
        const was = baseBand[chunkX] ?? null
        if (!chunk || chunk === was) return chunk
        if (was && sameCells(chunk, was)) return was
        return sameCells(chunk, EMPTY_CHUNK) ? null : chunk
      })
      return settled.every((chunk, chunkX) => chunk === baseBand[chunkX]) ? baseBand : settled
    })
    if (bands.some((band, chunkY) => band !== base.bands[chunkY])) {
      this.#base = Object.freeze({ width: base.width, height: base.height, bands })
    }
    this.#bands = [...this.#base.bands]
    return this.#base
  }
}
