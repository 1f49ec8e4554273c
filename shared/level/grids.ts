/** All that a level stores for each cell: every tile layer's cells, and its own grids of plain numbers. */
import type { CellGrid } from './cellGrid'
import type { Size } from './geometry'
import { findLayer, layersOfType, mapLayers } from './layerTree'
import type { Level } from './level'
import { keysMarked } from './levelKeys'
import { cellsOnLevelGrid, gridOfLayer } from './ownGrid'

/** A tile layer's id, or the key of one of the level's own grids. */
export type GridId = number | string
export type Grids = ReadonlyMap<GridId, CellGrid>

const OWN_GRIDS = keysMarked('grid')

export function tileGridsOf(level: Level): Map<number, CellGrid> {
  return new Map(layersOfType(level, 'tiles').map(({ layer }) => [layer.id, layer.cells]))
}

export function ownGridsOf(level: Level): Map<GridId, CellGrid> {
  return new Map(OWN_GRIDS.map((key) => [key, level[key]]))
}

export function gridsOf(level: Level): Map<GridId, CellGrid> {
  return new Map([...tileGridsOf(level), ...ownGridsOf(level)])
}

/** It needs only the level's outline. */
export function sizeOfGrid(level: Level, id: GridId): Size {
  return gridOfLayer(typeof id === 'number' ? findLayer(level, id)?.layer : undefined) ?? level
}

/** `gridsOf`, with every layer's cells by the level's own columns and rows. */
export function levelSizedGridsOf(level: Level): Map<GridId, CellGrid> {
  const layers = layersOfType(level, 'tiles').map(
    ({ layer }) => [layer.id, cellsOnLevelGrid(level, layer)] as const,
  )
  return new Map<GridId, CellGrid>([...layers, ...ownGridsOf(level)])
}

/** Replaces each grid with what `change` makes of it. Layers whose cells stay keep their identity. */
export function mapGrids(level: Level, change: (grid: CellGrid, id: GridId) => CellGrid): Level {
  const layers = mapLayers(level.layers, (layer) => {
    if (layer.type !== 'tiles') return layer
    const cells = change(layer.cells, layer.id)
    return cells === layer.cells ? layer : { ...layer, cells }
  })
  const own = [...ownGridsOf(level)].flatMap(([id, grid]) => {
    const changed = change(grid, id)
    return changed === grid ? [] : [[id, changed] as const]
  })
  return layers === level.layers && own.length === 0
    ? level
    : { ...level, ...Object.fromEntries(own), layers }
}

export function withGrids(level: Level, grids: Grids): Level {
  return mapGrids(level, (grid, id) => grids.get(id) ?? grid)
}

/** Its grids are missing until they are put back. */
export function withoutGrids(level: Level): Level {
  return mapGrids(level, () => undefined as never)
}
