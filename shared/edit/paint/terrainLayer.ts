import type { Job } from '../../job'
import { CHUNK_MASK, CHUNK_SHIFT, getCell } from '../../level/cellGrid'
import type { TileLayer } from '../../level/layer'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { visitChunks, type Mask } from '../cells/mask'
import { isEditable } from '../layers/targetLayers'
import type { WangTiles } from '../terrain/WangTiles'

/**
 * The designer's own layer that Auto should paint a terrain on, if any. One that borders only on its set's other
 * terrains would have no edges on a layer of its own, so it goes where the mask covers those.
 */
export function* terrainLayer(
  level: Level,
  set: WangTiles,
  colour: number,
  mask: Mask,
): Job<TileLayer | null> {
  const layers = layersOfType(level, 'tiles')
    .filter((placed) => isEditable(placed) && !placed.role && !placed.layer.grid && !placed.layer.rules)
    .map(({ layer }) => layer)
  if ([0, colour].includes(set.backdropOf(colour)) || layers.every(({ auto }) => auto)) return null
  let top = -1
  yield* visitChunks(mask, (chunk, chunkX, chunkY) => {
    for (let i = top + 1; i < layers.length; i++) {
      const holdsSet = (covered: number, at: number): unknown =>
        covered &&
        set.wangIdOf(getCell(layers[i]!.cells, chunkX + (at & CHUNK_MASK), chunkY + (at >> CHUNK_SHIFT)))
      if (chunk.some(holdsSet)) top = i
    }
  })
  const layer = layers[top]
  return layer && !layer.auto ? layer : null
}
