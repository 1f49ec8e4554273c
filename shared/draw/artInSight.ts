import { makeCell, slotOf, tileIdOf, type Cell } from '../level/cell'
import { forEachChunk } from '../level/cellGrid'
import type { Rect } from '../level/geometry'
import type { Layer } from '../level/layer'
import { allLayers, type PlacedLayer } from '../level/layerTree'
import type { Level } from '../level/level'
import { tileSource } from '../level/sheetIds'
import { sideTilesOf } from '../level/sideTiles'
import { tilesIn } from '../level/stacks'
import { tilesetOf } from '../level/tileRoles'
import type { ImageRef } from '../level/tileset'
import { picturedObjects } from './scene/drawObjects'
import { layerTint } from './scene/layerTint'

export interface ArtPart {
  readonly image: ImageRef
  /** `null` for all of the image. */
  readonly crop: Rect | null
}

export interface LayerArt {
  readonly placed: PlacedLayer
  readonly parts: readonly ArtPart[]
}

/** The different tiles among some cells, unflipped. */
function tilesAmong(runs: Iterable<ArrayLike<Cell>>): Cell[] {
  const seen: boolean[][] = []
  const tiles: Cell[] = []
  for (const cells of runs) {
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i]!
      if (cell === 0 || (seen[slotOf(cell)] ??= [])[tileIdOf(cell)]) continue
      seen[slotOf(cell)]![tileIdOf(cell)] = true
      tiles.push(makeCell(slotOf(cell), tileIdOf(cell)))
    }
  }
  return tiles
}

/** The art of a tile, and of every frame of its animation. */
export function artOfTile(level: Level, cell: Cell): ArtPart[] {
  const tileset = tilesetOf(level, cell)
  if (!tileset) return []
  const frames = tileset.tiles[tileIdOf(cell)]?.animation?.map(({ tileId }) => tileId) ?? []
  return [tileIdOf(cell), ...frames].flatMap((tileId) => tileSource(tileset, tileId) ?? [])
}

function artOfLayer(level: Level, layer: Layer): ArtPart[] {
  if (layer.type === 'image') return layer.image ? [{ image: layer.image, crop: null }] : []
  const runs: ArrayLike<Cell>[] = []
  if (layer.type === 'tiles') forEachChunk(layer.cells, (chunk) => runs.push(chunk))
  if (layer.type === 'objects') runs.push(picturedObjects(level, layer).map(({ cell }) => cell))
  const tiles = tilesAmong([
    tilesAmong(runs).flatMap((cell) => tilesIn(level, cell).map((tile) => tile.cell)),
  ])
  const sides = layer.type === 'tiles' ? sideTilesOf(level, tiles) : []
  return [...tiles, ...sides].flatMap((cell) => artOfTile(level, cell))
}

/** The art that each layer on show takes from the level's images. */
export function artInSight(level: Level): LayerArt[] {
  return allLayers(level)
    .filter(({ visible }) => visible)
    .map((placed) => ({ placed, parts: artOfLayer(level, placed.layer) }))
}

/** False for a layer so faint that it changes no pixel. */
export function leavesTrace({ placed }: LayerArt): boolean {
  const tint = layerTint(placed)
  return tint === null || tint >>> 24 > 0
}
