import { EMPTY, slotOf, tileIdOf, type Cell } from '../../level/cell'
import { CHUNK_AREA, forEachChunk, type CellGrid } from '../../level/cellGrid'
import { GridWriter } from '../../level/GridWriter'
import type { Layer } from '../../level/layer'
import { allLayers, mapLayers } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { nextTileId, withCollectionTiles } from './collections'
import { renumberTiles } from './renumberTiles'
import { findTileset, updateTileset } from './updateTileset'

type CellTest = (cell: Cell) => boolean

function tileTest(slot: number, tileIds?: readonly number[]): CellTest {
  const ids = tileIds && new Set(tileIds)
  return (cell) => slotOf(cell) === slot && (!ids || ids.has(tileIdOf(cell)))
}

function shows(object: LevelObject, matches: CellTest): boolean {
  return object.shape === 'tile' && matches(object.cell)
}

/** How many cells and tile objects show a tileset, or some of its tiles. */
export function countUses(
  level: Level,
  slot: number,
  tileIds?: readonly number[],
): { cells: number; objects: number } {
  const matches = tileTest(slot, tileIds)
  let [cells, objects] = [0, 0]
  for (const { layer } of allLayers(level)) {
    if (layer.type === 'objects') objects += layer.objects.filter((object) => shows(object, matches)).length
    if (layer.type !== 'tiles') continue
    forEachChunk(layer.cells, (chunk) => {
      for (let i = 0; i < CHUNK_AREA; i++) if (matches(chunk[i]!)) cells++
    })
  }
  return { cells, objects }
}

function clearCells(grid: CellGrid, matches: CellTest): CellGrid {
  const writer = new GridWriter(grid)
  forEachChunk(grid, (chunk, left, top) => {
    if (!chunk.some(matches)) return
    const copy = writer.ownChunk(left, top)
    for (let i = 0; i < CHUNK_AREA; i++) if (matches(chunk[i]!)) copy[i] = EMPTY
  })
  return writer.finish()
}

function clearLayer(layer: Layer, matches: CellTest): Layer {
  if (layer.type === 'tiles') {
    const cells = clearCells(layer.cells, matches)
    return cells === layer.cells ? layer : { ...layer, cells }
  }
  if (layer.type !== 'objects') return layer
  const objects = layer.objects.filter((object) => !shows(object, matches))
  return objects.length === layer.objects.length ? layer : { ...layer, objects }
}

function clearUses(level: Level, matches: CellTest): Level {
  return {
    ...level,
    layers: mapLayers(level.layers, (layer) => clearLayer(layer, matches)),
    ...(level.cliffTile && matches(level.cliffTile) && { cliffTile: undefined }),
    objectTypes: level.objectTypes.map((type) => (matches(type.cell) ? { ...type, cell: EMPTY } : type)),
  }
}

/** Takes a tileset out of the level, with the cells and tile objects that show it. */
export function removeTileset(level: Level, slot: number): Level {
  if (!findTileset(level, slot)) return level
  const tilesets = level.tilesets.filter((tileset) => tileset.slot !== slot)
  return clearUses({ ...level, tilesets }, tileTest(slot))
}

/** Takes images out of a collection, with the cells, objects, frames and terrain tiles that show them. */
export function removeCollectionTiles(level: Level, slot: number, tileIds: readonly number[]): Level {
  const removed = new Set(tileIds)
  const changed = updateTileset(level, slot, (tileset) => {
    if (tileset.sheet || !tileIds.some((id) => tileset.tiles[id])) return tileset
    const rest = renumberTiles(tileset, (id) => (removed.has(id) ? -1 : id))
    return { ...withCollectionTiles(rest, rest.tiles), nextTileId: nextTileId(tileset) }
  })
  return changed === level ? level : clearUses(changed, tileTest(slot, tileIds))
}
