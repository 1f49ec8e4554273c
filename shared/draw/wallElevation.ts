import { tileIdOf, type Cell } from '../level/cell'
import { getCell } from '../level/cellGrid'
import { modulo, type Point } from '../level/geometry'
import { allLayers, layersOfType } from '../level/layerTree'
import type { Level } from '../level/level'
import { cellsOnLevelGrid } from '../level/ownGrid'
import { roleOfTile, tilesetOf } from '../level/tileRoles'
import type { Tileset } from '../level/tileset'
import { PLAIN_WALL_HEIGHT } from '../level/wallHeight'
import type { Elevation } from '../views/spaces'
import type { ViewTraits } from '../views/viewId'

/** The top of a tile as a wall, where a plain one's is 1. `steps` is its layer's own wall height. */
export function wallElevation(level: Pick<Level, 'tilesets'>, cell: Cell, steps?: number): Elevation {
  return (
    (steps ?? tilesetOf(level, cell)?.tiles[tileIdOf(cell)]?.wallHeight ?? PLAIN_WALL_HEIGHT) /
    PLAIN_WALL_HEIGHT
  )
}

/** The top of the walls that a slanted view raises on a cell, in all layers or in those under one; 0 for none. */
export function wallElevationAt(
  level: Level,
  view: ViewTraits,
  { x, y }: Point,
  underLayer?: number,
): Elevation {
  const isDressed = (id: number): boolean =>
    layersOfType(level, 'tiles').some(({ layer, visible }) => visible && layer.rules?.source === id)
  let top = 0
  for (const { layer, role, visible } of allLayers(level)) {
    if (layer.id === underLayer) break
    if (layer.type !== 'tiles' || !(visible || isDressed(layer.id))) continue
    const cell = getCell(cellsOnLevelGrid(level, layer), level.wrap ? modulo(x, level.width) : x, y)
    if (!cell || (role ?? roleOfTile(level, cell)) !== 'wall') continue
    const tileset = tilesetOf(level, cell)
    const isRaised = tileset?.art !== view.art && !tileset?.tiles[tileIdOf(cell)]?.piece
    if (isRaised) top = Math.max(top, wallElevation(level, cell, layer.wallHeight))
  }
  return top
}

const tallestTiles = new WeakMap<Tileset, number>()

function tallestTile(tileset: Tileset): number {
  if (!tallestTiles.has(tileset)) {
    const tiles = Object.values(tileset.tiles)
    tallestTiles.set(
      tileset,
      tiles.reduce((most, { wallHeight = 0 }) => Math.max(most, wallHeight), 0),
    )
  }
  return tallestTiles.get(tileset)!
}

/** No wall of the level rises above this. */
export function highestWallElevation(level: Level): Elevation {
  const ofLayers = layersOfType(level, 'tiles').map(({ layer }) => layer.wallHeight ?? 0)
  return Math.max(PLAIN_WALL_HEIGHT, ...ofLayers, ...level.tilesets.map(tallestTile)) / PLAIN_WALL_HEIGHT
}
