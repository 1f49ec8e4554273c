import { mapLayers } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { mapValues, type Annotated, type ValueChange } from '../../level/property'
import type { Tile, Tileset } from '../../level/tileset'
import { mapSame, withParts } from '../../plainValues'

type OwnerChange = <Owner extends Annotated>(owner: Owner) => Owner

function mapTileset(tileset: Tileset, change: OwnerChange): Tileset {
  const before = Object.entries(tileset.tiles)
  const after = mapSame(before, (entry): [string, Tile] => {
    const [id, tile] = entry
    const changed = change(withParts(tile, { collision: tile.collision && mapSame(tile.collision, change) }))
    return changed === tile ? entry : [id, changed]
  })
  const wangSets = mapSame(tileset.wangSets, (set) =>
    change(withParts(set, { colors: mapSame(set.colors, change) })),
  )
  const tiles = after === before ? tileset.tiles : Object.fromEntries(after)
  return change(withParts(tileset, { tiles, wangSets }))
}

/** Changes all that has properties, on locked layers too: for keeping names in step, not for editing. */
export function mapAllOwners(level: Level, change: OwnerChange): Level {
  const layers = mapLayers(level.layers, (layer) =>
    change(layer.type === 'objects' ? withParts(layer, { objects: mapSame(layer.objects, change) }) : layer),
  )
  const tilesets = mapSame(level.tilesets, (tileset) => mapTileset(tileset, change))
  return change(withParts(level, { layers, tilesets, objectTypes: mapSame(level.objectTypes, change) }))
}

/** Changes every property value in a level, wherever it is. */
export function mapAllValues(level: Level, change: ValueChange): Level {
  return mapAllOwners(level, (owner) =>
    withParts(owner, { properties: mapValues(owner.properties, change) } as Partial<typeof owner>),
  )
}
