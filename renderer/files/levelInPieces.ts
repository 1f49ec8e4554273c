/**
 * Posting a huge level whole would stall the page, so it crosses to and from a worker as an outline
 * without cells, and then its chunks in batches, each one buffer that is transferred.
 */
import { BUILT_IN_SLOT, BUILT_IN_TILESET } from '../../shared/level/builtInTiles'
import { CHUNK_AREA, CHUNK_SHIFT, emptyGrid, forEachChunk, type Chunk } from '../../shared/level/cellGrid'
import { layersOfType, mapLayers } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'

const CHUNKS_PER_BATCH = 512

export interface ChunkBatch {
  readonly layerId: number
  readonly places: readonly { readonly left: number; readonly top: number }[]
  readonly cells: Uint32Array<ArrayBuffer>
}

export function outlineOf(level: Level): Level {
  const cells = emptyGrid(level)
  return {
    ...level,
    layers: mapLayers(level.layers, (layer) => (layer.type === 'tiles' ? { ...layer, cells } : layer)),
  }
}

export function* chunkBatches(level: Level): Generator<ChunkBatch> {
  for (const { layer } of layersOfType(level, 'tiles')) {
    const stored: { chunk: Chunk; left: number; top: number }[] = []
    forEachChunk(layer.cells, (chunk, left, top) => stored.push({ chunk, left, top }))
    for (let first = 0; first < stored.length; first += CHUNKS_PER_BATCH) {
      const batch = stored.slice(first, first + CHUNKS_PER_BATCH)
      const cells = new Uint32Array(batch.length * CHUNK_AREA)
      batch.forEach(({ chunk }, i) => cells.set(chunk, i * CHUNK_AREA))
      yield { layerId: layer.id, places: batch.map(({ left, top }) => ({ left, top })), cells }
    }
  }
}

export interface LevelAssembly {
  /** Takes its cells as they are added. */
  readonly level: Level
  add(batch: ChunkBatch): void
}

export function assembleLevel(outline: Level): LevelAssembly {
  const bandsByLayer = new Map<number, (Chunk | null)[][]>()
  const layers = mapLayers(outline.layers, (layer) => {
    if (layer.type !== 'tiles') return layer
    const bands = layer.cells.bands.map((band) => [...band])
    bandsByLayer.set(layer.id, bands)
    return { ...layer, cells: Object.freeze({ ...layer.cells, bands }) }
  })
  const tilesets = outline.tilesets.map((tileset) =>
    tileset.slot === BUILT_IN_SLOT ? BUILT_IN_TILESET : tileset,
  )
  return {
    level: { ...outline, layers, tilesets },
    add({ layerId, places, cells }) {
      const bands = bandsByLayer.get(layerId)!
      places.forEach(({ left, top }, i) => {
        bands[top >> CHUNK_SHIFT]![left >> CHUNK_SHIFT] = cells.subarray(i * CHUNK_AREA, (i + 1) * CHUNK_AREA)
      })
    },
  }
}
