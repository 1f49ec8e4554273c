import type { CellGrid } from './cellGrid'
import { layersOfType } from './layerTree'
import type { Level } from './level'

/** Each tile layer's cells, by the layer's id. */
export function gridsById(level: Level): Map<number, CellGrid> {
  return new Map(layersOfType(level, 'tiles').map(({ layer }) => [layer.id, layer.cells]))
}
