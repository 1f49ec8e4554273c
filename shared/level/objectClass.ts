import { tileIdOf } from './cell'
import type { Level } from './level'
import type { LevelObject, ObjectType } from './levelObject'
import { withDefaults, type Property } from './property'
import type { Role } from './role'
import { tilesetOf } from './tileRoles'
import type { Tile } from './tileset'

export function typeNamed(level: Pick<Level, 'objectTypes'>, name?: string): ObjectType | undefined {
  return name ? level.objectTypes.find((type) => type.name === name) : undefined
}

function tileOf(level: Level, object: LevelObject): Tile | undefined {
  return object.shape === 'tile' ? tilesetOf(level, object.cell)?.tiles[tileIdOf(object.cell)] : undefined
}

/** A tile object without a class of its own has its tile's. */
export function classOfObject(level: Level, object: LevelObject): string | undefined {
  return object.className ?? tileOf(level, object)?.className
}

/** What an object has without setting it: its type's defaults and, over those as in Tiled, its tile's properties. */
export function inheritedProperties(level: Level, object: LevelObject): readonly Property[] {
  const type = typeNamed(level, classOfObject(level, object))
  return withDefaults(tileOf(level, object)?.properties ?? [], type?.properties ?? [])
}

/** Its layer's role, else its type's, else its tile's. A picture that lies about is no ground. */
export function roleOfObject(level: Level, object: LevelObject, layerRole: Role | undefined): Role {
  if (layerRole) return layerRole
  const typeRole = typeNamed(level, classOfObject(level, object))?.role ?? 'none'
  if (typeRole !== 'none') return typeRole
  const tileRole = tileOf(level, object)?.role ?? 'none'
  return tileRole === 'floor' || tileRole === 'water' || tileRole === 'ramp' ? 'none' : tileRole
}
