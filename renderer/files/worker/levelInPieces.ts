/**
 * Posting a huge level whole would stall the page, so it crosses to and from a worker as an outline
 * without cells, and then its chunks in batches, whose buffers are transferred.
 */

import { tooLargeToKeep, type PackedCells } from '../../../shared/formats/tiled/cells/packedCells'
import { BUILT_IN_SLOT, BUILT_IN_TILESET } from '../../../shared/level/builtInTiles'
import { CHUNK_AREA, CHUNK_SHIFT, emptyGrid, forEachChunk, type Chunk } from '../../../shared/level/cellGrid'
import { layersOfType, mapLayers } from '../../../shared/level/layerTree'
import type { Level } from '../../../shared/level/level'

const CHUNKS_PER_BATCH = 512

export interface ChunkBatch {
  readonly buffers: ArrayBuffer[]
  /** For each chunk: its layer's id, its left and top, its buffer's index and its offset there. */
  readonly places: Float64Array
}

const NUMBERS_PER_PLACE = 5

interface StoredChunk {
  readonly layerId: number
  readonly left: number
  readonly top: number
  readonly chunk: Chunk
}

export interface Outline {
  readonly level: Level
  /** By layer id, the bytes that large compressed layers were read with. */
  readonly packed: ReadonlyMap<number, PackedCells | undefined>
}

export function outlineOf(level: Level): Outline {
  const cells = emptyGrid(level)
  const packed = new Map<number, PackedCells | undefined>()
  const layers = mapLayers(level.layers, (layer) => {
    if (layer.type !== 'tiles') return layer
    packed.set(layer.id, tooLargeToKeep.get(layer.cells))
    return { ...layer, cells }
  })
  return { level: { ...level, layers }, packed }
}

function storedChunks(level: Level): StoredChunk[] {
  const stored: StoredChunk[] = []
  for (const { layer } of layersOfType(level, 'tiles'))
    forEachChunk(layer.cells, (chunk, left, top) => stored.push({ layerId: layer.id, left, top, chunk }))
  return stored
}

function batchOf(stored: readonly StoredChunk[]): ChunkBatch {
  const indices = new Map<ArrayBuffer, number>()
  const places = new Float64Array(stored.length * NUMBERS_PER_PLACE)
  stored.forEach(({ layerId, left, top, chunk }, i) => {
    const buffer = chunk.buffer as ArrayBuffer
    if (!indices.has(buffer)) indices.set(buffer, indices.size)
    places.set([layerId, left, top, indices.get(buffer)!, chunk.byteOffset], i * NUMBERS_PER_PLACE)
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

export function assembleLevel({ level: outline, packed }: Outline): LevelAssembly {
  const bandsByLayer = new Map<number, (Chunk | null)[][]>()
  const layers = mapLayers(outline.layers, (layer) => {
    if (layer.type !== 'tiles') return layer
    const bands = layer.cells.bands.map((band) => [...band])
    bandsByLayer.set(layer.id, bands)
    const cells = Object.freeze({ ...layer.cells, bands })
    const bytes = packed.get(layer.id)
    if (bytes) tooLargeToKeep.set(cells, bytes)
    return { ...layer, cells }
  })
  const tilesets = outline.tilesets.map((tileset) =>
    tileset.slot === BUILT_IN_SLOT ? BUILT_IN_TILESET : tileset,
  )
  return {
    level: { ...outline, layers, tilesets },
    add({ buffers, places }) {
      for (let at = 0; at < places.length; at += NUMBERS_PER_PLACE) {
        const band = bandsByLayer.get(places[at]!)![places[at + 2]! >> CHUNK_SHIFT]!
        band[places[at + 1]! >> CHUNK_SHIFT] = new Uint32Array(
          buffers[places[at + 3]!]!,
          places[at + 4],
          CHUNK_AREA,
        )
      }
    },
  }
}
