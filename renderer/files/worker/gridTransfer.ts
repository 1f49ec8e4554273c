/**
 * Posting a huge level whole would stall the page, so it crosses to and from a worker as an outline
 * without cells, and then its chunks in batches, whose buffers are transferred.
 */

import { tooLargeToKeep, type PackedCells } from '../../../shared/formats/tiled/cells/packedCells'
import { CHUNK_AREA, CHUNK_SHIFT, emptyGrid, forEachChunk, type Chunk } from '../../../shared/level/cellGrid'
import { gridsOf, sizeOfGrid, type GridId } from '../../../shared/level/grids'
import type { Level } from '../../../shared/level/level'
import { levelToParts, partsToLevel } from '../../../shared/level/levelParts'

const CHUNKS_PER_BATCH = 512

export interface ChunkBatch {
  readonly buffers: ArrayBuffer[]
  /** For each chunk: its grid's index, its left and top, its buffer's index and its offset there. */
  readonly places: Float64Array
}

const NUMBERS_PER_PLACE = 5

interface StoredChunk {
  readonly gridIndex: number
  readonly left: number
  readonly top: number
  readonly chunk: Chunk
}

export interface Outline {
  readonly outline: unknown
  /** Every grid in order, with the bytes that it was read with if it is large and compressed. */
  readonly grids: readonly (readonly [GridId, PackedCells | undefined])[]
}

export function outlineOf(level: Level): Outline {
  const { outline, grids } = levelToParts(level)
  return { outline, grids: [...grids].map(([id, grid]) => [id, tooLargeToKeep.get(grid)]) }
}

function storedChunks(level: Level): StoredChunk[] {
  const stored: StoredChunk[] = []
  for (const [gridIndex, grid] of [...gridsOf(level).values()].entries())
    forEachChunk(grid, (chunk, left, top) => stored.push({ gridIndex, left, top, chunk }))
  return stored
}

function batchOf(stored: readonly StoredChunk[]): ChunkBatch {
  const indices = new Map<ArrayBuffer, number>()
  const places = new Float64Array(stored.length * NUMBERS_PER_PLACE)
  stored.forEach(({ gridIndex, left, top, chunk }, i) => {
    const buffer = chunk.buffer as ArrayBuffer
    if (!indices.has(buffer)) indices.set(buffer, indices.size)
    places.set([gridIndex, left, top, indices.get(buffer)!, chunk.byteOffset], i * NUMBERS_PER_PLACE)
  })
  return { buffers: [...indices.keys()], places }
}

function inOneBuffer(stored: readonly StoredChunk[]): StoredChunk[] {
  const cells = new Uint32Array(stored.length * CHUNK_AREA)
  return stored.map((place, i) => {
    const chunk = cells.subarray(i * CHUNK_AREA, (i + 1) * CHUNK_AREA)
    chunk.set(place.chunk)
    return { ...place, chunk }
  })
}

/** Transferring this uses the level up. Slabs go as they are; a lone chunk is quicker copied than transferred. */
export function surrenderedChunks(level: Level): ChunkBatch {
  const stored = storedChunks(level)
  const isLone = ({ chunk }: StoredChunk): boolean => chunk.buffer.byteLength === chunk.byteLength
  return batchOf([...stored.filter((place) => !isLone(place)), ...inOneBuffer(stored.filter(isLone))])
}

export function* copiedChunks(level: Level): Generator<ChunkBatch> {
  const stored = storedChunks(level)
  for (let first = 0; first < stored.length; first += CHUNKS_PER_BATCH)
    yield batchOf(inOneBuffer(stored.slice(first, first + CHUNKS_PER_BATCH)))
}

export interface LevelAssembly {
  /** Takes its cells as they are added. */
  readonly level: Level
  add(batch: ChunkBatch): void
}

export function assembleLevel({ outline, grids }: Outline): LevelAssembly {
  const filling = grids.map(([id, packed]) => {
    const blank = emptyGrid(sizeOfGrid(outline as Level, id))
    const grid = Object.freeze({ ...blank, bands: blank.bands.map((band) => [...band]) })
    if (packed) tooLargeToKeep.set(grid, packed)
    return [id, grid] as const
  })
  return {
    level: partsToLevel({ outline, grids: new Map(filling) }),
    add({ buffers, places }) {
      for (let at = 0; at < places.length; at += NUMBERS_PER_PLACE) {
        const band = filling[places[at]!]![1].bands[places[at + 2]! >> CHUNK_SHIFT]!
        band[places[at + 1]! >> CHUNK_SHIFT] = new Uint32Array(
          buffers[places[at + 3]!]!,
          places[at + 4],
          CHUNK_AREA,
        )
      }
    },
  }
}
