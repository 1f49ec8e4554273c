import { BUILT_IN_SLOT, BUILT_IN_TILESET } from '../../level/builtInTiles'
import { slotOf } from '../../level/cell'
import type { Level } from '../../level/level'
import type { LevelObject, ObjectType } from '../../level/levelObject'
import { classOfObject, typeNamed } from '../../level/objectClass'
import type { Annotated } from '../../level/property'
import { USUAL_LINK_PROPERTY, USUAL_MATCH_PROPERTY } from '../../level/things'
import { mapSame, withParts } from '../../plainValues'
import { adoptTilesets } from '../tilesets/adoptTilesets'
import { withFields } from '../tilesets/withFields'
import { mapAllOwners, mapAllValues } from './mapAllValues'
import { checkName, renameProperty, type Properties } from './propertyList'

/** Far apart in hue, and bright enough to show on any art. */
const COLORS = ['#5cc8ff', '#ff7a90', '#7ee08a', '#c79bff', '#ff9f5a', '#5fe3d0', '#f7e463', '#ff8fe0']

export function addObjectType(level: Level, name: string): Level {
  checkName(level.objectTypes, name, 'a type')
  const used = new Set(level.objectTypes.map(({ color }) => color))
  const color = COLORS.find((each) => !used.has(each)) ?? COLORS[level.objectTypes.length % COLORS.length]!
  return {
    ...level,
    objectTypes: [...level.objectTypes, { name, color, cell: 0, role: 'none', properties: [] }],
  }
}

function withType(level: Level, name: string, fields: Partial<ObjectType>): Level {
  const own = typeNamed(level, name)
  const objectTypes = mapSame(level.objectTypes, (type) => (type === own ? withFields(type, fields) : type))
  return withParts(level, { objectTypes })
}

/** A built-in look adds the built-in tileset to a level that lacks it. */
export function changeObjectType(
  level: Level,
  name: string,
  fields: Partial<Pick<ObjectType, 'color' | 'cell' | 'role' | 'linkProperty' | 'matchProperty'>>,
): Level {
  const needed = slotOf(fields.cell ?? 0) === BUILT_IN_SLOT ? [BUILT_IN_TILESET] : []
  return withType(adoptTilesets(level, needed).level, name, fields)
}

/** Its objects, and all else that has it as a class, stay attached. */
export function renameObjectType(level: Level, from: string, to: string): Level {
  if (from === to) return level
  checkName(level.objectTypes, to, 'a type')
  const renamed = mapAllOwners(withType(level, from, { name: to }), (owner) =>
    owner.className === from ? { ...owner, className: to } : owner,
  )
  return mapAllValues(renamed, (value) =>
    value.type === 'class' && value.typeName === from ? { ...value, typeName: to } : value,
  )
}

/** When the change renames a default, all that overrides it follows: objects, tiles, layers and class values. */
export function setTypeDefaults(level: Level, name: string, properties: Properties): Level {
  const before = typeNamed(level, name)?.properties ?? []
  const changed = withType(level, name, { properties })
  const index = before.findIndex((old) => !properties.some((property) => property.name === old.name))
  if (index < 0 || before.length !== properties.length) return changed
  return renameOverrides(changed, name, before[index]!.name, properties[index]!.name)
}

/** Renames a property wherever the type `name` has it, even in a level that holds no copy of the type. */
export function renameTypeProperty(level: Level, name: string, from: string, to: string): Level {
  const defaults = typeNamed(level, name)?.properties ?? []
  const properties = defaults.some((own) => own.name === to) ? defaults : renameProperty(defaults, from, to)
  return renameOverrides(withType(level, name, { properties }), name, from, to)
}

function renameOverrides(level: Level, name: string, from: string, to: string): Level {
  const follow = (list: Properties): Properties =>
    list.some((own) => own.name === to) ? list : renameProperty(list, from, to)
  const classOf = (owner: Annotated): string | undefined =>
    'shape' in owner ? classOfObject(level, owner as LevelObject) : owner.className
  const { linkProperty, matchProperty } = typeNamed(level, name) ?? {}
  const named = withType(level, name, {
    ...((linkProperty ?? USUAL_LINK_PROPERTY) === from && { linkProperty: to }),
    ...((matchProperty ?? USUAL_MATCH_PROPERTY) === from && { matchProperty: to }),
  })
  const owned = mapAllOwners(named, (owner) => {
    const renamed = classOf(owner) === name ? follow(owner.properties) : owner.properties
    return renamed === owner.properties ? owner : { ...owner, properties: renamed }
  })
  return mapAllValues(owned, (held) => {
    if (held.type !== 'class' || held.typeName !== name) return held
    const value = follow(held.value)
    return value === held.value ? held : { ...held, value }
  })
}

/** Its objects keep the name as their class, and their own properties. */
export function removeObjectType(level: Level, name: string): Level {
  return { ...level, objectTypes: level.objectTypes.filter((type) => type.name !== name) }
}
