import { InputError } from '../../InputError'
import type { Job } from '../../job'
import type { Size } from '../../level/geometry'
import type { TileLayer } from '../../level/layer'
import { layersOfType, mapLayers } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { sizeProblem } from '../../level/limits'
import { gridCovering, levelGrid, pixelExtent, regridded, sameGrid, withLayerGrid } from '../../level/ownGrid'
import { redress } from './followRules'

/** Its cells keep their places in the level, and the rule layers that dress it come along. */
export function setCellSize(level: Level, id: number, cell: Size): Job<Level> {
  const home = levelGrid(level)
  const grid = gridCovering(pixelExtent(level), cell)
  const problem = sizeProblem(grid, layersOfType(level, 'tiles').length)
  if (problem) throw new InputError(`Those cells are too small: ${problem}`)
  const follows = (layer: TileLayer): boolean => layer.id === id || layer.rules?.source === id
  const layers = mapLayers(level.layers, (layer) =>
    layer.type === 'tiles' && follows(layer)
      ? withLayerGrid(
          { ...layer, cells: regridded(layer.cells, layer.grid ?? home, grid) },
          sameGrid(grid, home) ? undefined : grid,
        )
      : layer,
  )
  return redress({ ...level, layers }, ({ layer }) => (follows(layer) ? 'all' : null))
}
