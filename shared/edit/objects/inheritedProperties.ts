import { tileIdOf } from '../../level/cell'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { tilesetOf } from '../../level/tileRoles'
import { typeNamed } from './findObjects'
import { withDefaults, type Properties } from './propertyList'

/** What an object has without setting it: its type's defaults and, over those as in Tiled, its tile's properties. */
export function inheritedProperties(level: Level, object: LevelObject): Properties {
  const tile =
    object.shape === 'tile' ? tilesetOf(level, object.cell)?.tiles[tileIdOf(object.cell)] : undefined
  const type = typeNamed(level, object.className ?? tile?.className)
  return withDefaults(tile?.properties ?? [], type?.properties ?? [])
}
