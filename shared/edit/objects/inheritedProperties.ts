import { tileIdOf } from '../../level/cell'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { tilesetOf } from '../../level/tileRoles'
import type { Tile } from '../../level/tileset'
import { typeNamed } from './findObjects'
import { withDefaults, type Properties } from './propertyList'

function tileOf(level: Level, object: LevelObject): Tile | undefined {
  return object.shape === 'tile' ? tilesetOf(level, object.cell)?.tiles[tileIdOf(object.cell)] : undefined
}

/** A tile object without a class of its own has its tile's. */
export function classOfObject(level: Level, object: LevelObject): string | undefined {
  return object.className ?? tileOf(level, object)?.className
}

/** What an object has without setting it: its type's defaults and, over those as in Tiled, its tile's properties. */
export function inheritedProperties(level: Level, object: LevelObject): Properties {
  const type = typeNamed(level, classOfObject(level, object))
  return withDefaults(tileOf(level, object)?.properties ?? [], type?.properties ?? [])
}
