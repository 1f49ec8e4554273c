import { EMPTY, slotOf, tileIdOf, type Cell } from '../../level/cell'
import { CHUNK_AREA, forEachChunk } from '../../level/cellGrid'
import { allLayers, mapLayers } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { isStack, tilesIn } from '../../level/stacks'
import { holdsValues } from '../../level/values'
import { defined } from '../../plainValues'
import { nextTileId, withCollectionTiles } from './collections'
import { mapTiles } from './mapTiles'
import { renumberTiles } from './renumberTiles'
import { findTileset, updateTileset } from './updateTileset'

type CellTest = (cell: Cell) => boolean

function tileTest(slot: number, tileIds?: readonly number[]): CellTest {
  const ids = tileIds && new Set(tileIds)
  return (cell) => slotOf(cell) === slot && (!ids || ids.has(tileIdOf(cell)))
}

/** How many cells and tile objects show a tileset, or some of its tiles. */
export function countUses(
  level: Level,
  slot: number,
  tileIds?: readonly number[],
): { cells: number; objects: number } {
  const matches = tileTest(slot, tileIds)
  const isShownBy = (cell: Cell): boolean =>
    isStack(cell) ? tilesIn(level, cell).some((tile) => matches(tile.cell)) : matches(cell)
  let [cells, objects] = [0, 0]
  for (const { layer } of allLayers(level)) {
    if (layer.type === 'objects')
      objects += layer.objects.filter((object) => object.shape === 'tile' && matches(object.cell)).length
    if (layer.type !== 'tiles') continue
    forEachChunk(layer.cells, (chunk) => {
      for (let i = 0; i < CHUNK_AREA; i++) if (isShownBy(chunk[i]!)) cells++
    })
  }
  return { cells, objects }
}

function clearUses(level: Level, matches: CellTest): Level {
  return mapTiles(level, (cell) => (matches(cell) ? EMPTY : cell))
}

/** Takes a tileset out of the level, with the cells and tile objects that show it. */
export function removeTileset(level: Level, slot: number): Level {
  if (!findTileset(level, slot)) return level
  const tilesets = level.tilesets.filter((tileset) => tileset.slot !== slot)
  const layers = mapLayers(level.layers, (layer) =>
    layer.type === 'tiles' && layer.values === slot
      ? defined({ ...layer, values: undefined, showValues: undefined })
      : layer,
  )
  return clearUses({ ...level, tilesets, layers }, tileTest(slot))
}

/** Takes images out of a collection, with the cells, objects, frames and terrain tiles that show them. */
export function removeCollectionTiles(level: Level, slot: number, tileIds: readonly number[]): Level {
  const removed = new Set(tileIds)
  const changed = updateTileset(level, slot, (tileset) => {
    if (tileset.sheet || !tileIds.some((id) => tileset.tiles[id])) return tileset
    const rest = renumberTiles(tileset, (id) => (removed.has(id) ? -1 : id))
    return {
      ...(holdsValues(rest) ? rest : withCollectionTiles(rest, rest.tiles)),
      nextTileId: nextTileId(tileset),
    }
  })
  return changed === level ? level : clearUses(changed, tileTest(slot, tileIds))
}
