/** Edits of values. Those that can change what rules make are followed by `followRules`, as any commit is. */
import { InputError } from '../../InputError'
import { MAX_TILE_ID } from '../../level/cell'
import { createTileLayer } from '../../level/createLevel'
import type { Level } from '../../level/level'
import { formatCount } from '../../level/limits'
import type { Tile, Tileset } from '../../level/tileset'
import { valuesOf, type Value, type ValueGroup } from '../../level/values'
import { sameJson } from '../../plainValues'
import { freeLayerName } from '../layers/addLayer'
import { insertLayer, type LayerPlace } from '../layers/layerPlace'
import { addTileset, emptyTileset, freeSlot } from '../tilesets/addTileset'
import { nextTileId } from '../tilesets/collections'
import { PLAIN_TILE, updateTiles } from '../tilesets/updateTiles'
import { updateTileset } from '../tilesets/updateTileset'
import { withFields } from '../tilesets/withFields'

export type NewValue = Omit<Value, 'id'>

const STARTING_VALUES: readonly NewValue[] = [
  { name: 'Wall', color: '#7d6a8c', group: 0, role: 'wall' },
  { name: 'Floor', color: '#c9b48a', group: 0, role: 'floor' },
]

function asValue(tile: Tile, { name, color, group, role }: NewValue): Tile {
  return { ...tile, role, value: { name, color, group } }
}

/** Never the number of a value that was removed, which rules or other levels may still name. */
export function nextValueId(tileset: Tileset): number {
  return Math.max(1, nextTileId(tileset))
}

function withValue(tileset: Tileset, value: NewValue): Tileset {
  const id = nextValueId(tileset)
  if (id > MAX_TILE_ID) throw new InputError(`A layer holds at most ${formatCount(MAX_TILE_ID)} values.`)
  return withFields(tileset, {
    tiles: { ...tileset.tiles, [id]: asValue(PLAIN_TILE, value) },
    nextTileId: undefined,
  })
}

/** The new layer's id is the `nextLayerId` of the level passed in. Its values are numbered from 1. */
export function addValueLayer(level: Level, place: LayerPlace, values = STARTING_VALUES): Level {
  const { nextLayerId: id, tileWidth, tileHeight } = level
  // Values are known by their tileset's name, in a project and on the clipboard.
  const name = freeLayerName(level, 'Values', level.tilesets)
  const empty: Tileset = { ...emptyTileset(name), tileWidth, tileHeight, valueGroups: [] }
  const layer = { ...createTileLayer(id, name, level), values: freeSlot(level) }
  return insertLayer(
    { ...addTileset(level, values.reduce(withValue, empty)), nextLayerId: id + 1 },
    layer,
    place,
  )
}

/** A layer for values that the level has already. Its id is the `nextLayerId` of the level passed in. */
export function addLayerOfValues(level: Level, place: LayerPlace, { name, slot }: Tileset): Level {
  const layer = { ...createTileLayer(level.nextLayerId, freeLayerName(level, name), level), values: slot }
  return insertLayer({ ...level, nextLayerId: level.nextLayerId + 1 }, layer, place)
}

/** Its id is `nextValueId`. `removeCollectionTiles` removes one. */
export function addValue(level: Level, slot: number, value: NewValue): Level {
  return updateTileset(level, slot, (tileset) => withValue(tileset, value))
}

export function changeValue(level: Level, slot: number, id: number, changes: Partial<NewValue>): Level {
  return updateTileset(level, slot, (tileset) => {
    const value = valuesOf(tileset).find((each) => each.id === id)
    if (!value || sameJson(value, { ...value, ...changes })) return tileset
    return updateTiles(tileset, [id], (tile) => asValue(tile, { ...value, ...changes }))
  })
}

/** The values of a group that has gone are left in none. */
export function setValueGroups(level: Level, slot: number, valueGroups: readonly ValueGroup[]): Level {
  return updateTileset(level, slot, (tileset) => {
    const orphans = valuesOf(tileset).filter(
      ({ group }) => group && !valueGroups.some(({ id }) => id === group),
    )
    const ungrouped = (tile: Tile): Tile => ({ ...tile, value: { ...tile.value!, group: 0 } })
    return {
      ...updateTiles(
        tileset,
        orphans.map(({ id }) => id),
        ungrouped,
      ),
      valueGroups,
    }
  })
}
