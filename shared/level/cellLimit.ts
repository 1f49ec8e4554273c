/** An infinite map's grid only spans its content, so what counts towards the limit is the chunks that hold tiles. */
import { CHUNK_AREA, CHUNK_SHIFT, chunksAcross, forEachChunk } from './cellGrid'
import type { Rect, Size } from './geometry'
import { layersOfType } from './layerTree'
import type { Level } from './level'
import { sizeProblem } from './limits'

export function isInfinite({ kept }: { readonly kept?: unknown }): boolean {
  return !!(kept as { tiled?: { infinite?: unknown } } | undefined)?.tiled?.infinite
}

/** The cells that a grid would store to cover these parts of it. */
export function cellsStoredFor({ width, height }: Size, parts: Iterable<Rect>): number {
  const chunks = new Set<number>()
  for (const part of parts) {
    const right = chunksAcross(Math.min(width, part.x + part.width))
    const bottom = chunksAcross(Math.min(height, part.y + part.height))
    for (let y = part.y >> CHUNK_SHIFT; y < bottom; y++) {
      for (let x = part.x >> CHUNK_SHIFT; x < right; x++) chunks.add(y * chunksAcross(width) + x)
    }
  }
  return chunks.size * CHUNK_AREA
}

/** What `sizeProblem` counts in place of the whole area, if the level is an infinite map. */
export function storedCellsOf(level: Level): number[] | undefined {
  if (!isInfinite(level)) return undefined
  return layersOfType(level, 'tiles').map(({ layer }) => {
    let cells = 0
    forEachChunk(layer.cells, () => (cells += CHUNK_AREA))
    return cells
  })
}

/** Why the level can't have this size and so many more tile layers, or `null` if it can. */
export function roomProblem(level: Level, size: Size = level, moreLayers = 0): string | null {
  return sizeProblem(size, layersOfType(level, 'tiles').length + moreLayers, storedCellsOf(level))
}
