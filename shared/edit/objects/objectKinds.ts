import { MATERIALS, type MaterialName } from '../../level/builtInTiles'
import type { Cell } from '../../level/cell'
import { allObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { LevelObject, ObjectType } from '../../level/levelObject'
import { typeNamed } from '../../level/objectClass'
import { typeOfMaterial } from '../../level/withLinkedThings'
import { takesLinks } from './links'
import { changeObjectType } from './objectTypes'
import { freeName } from './propertyList'

/** A type, or a class that some objects have. */
export interface ObjectKind {
  readonly name: string
  readonly type: ObjectType | undefined
  /** Its last object, which new ones are made like. */
  readonly model: LevelObject | undefined
  readonly look: Cell
}

/** The built-in things that are placed as objects, since only objects can link or have a path. Tunnels pair off without links. */
export const BUILT_IN_TYPES: readonly ObjectType[] = (Object.keys(MATERIALS) as MaterialName[])
  .filter((name) => name === 'lift' || (name !== 'tunnel' && takesLinks(MATERIALS[name].role)))
  .map(typeOfMaterial)

/** The level's types in their order, and then the classes that have none. */
export function objectKinds(level: Pick<Level, 'layers' | 'objectTypes'>): ObjectKind[] {
  const models = new Map<string, LevelObject | undefined>(
    level.objectTypes.map(({ name }) => [name, undefined]),
  )
  for (const object of allObjects(level)) if (object.className) models.set(object.className, object)
  return [...models].map(([name, model]) => {
    const type = typeNamed(level, name)
    return { name, type, model, look: model?.shape === 'tile' ? model.cell : (type?.cell ?? 0) }
  })
}

/** The name that a built-in type has in a level: its own, unless a type or class of another role has taken that. */
export function nameInLevel(level: Pick<Level, 'layers' | 'objectTypes'>, builtIn: ObjectType): string {
  const taken = objectKinds(level).filter(({ type }) => type?.role !== builtIn.role)
  return freeName(taken, builtIn.name)
}

/** The level with the built-in type that goes by this name in it, if there is one and the level lacks it. */
export function withBuiltInType(level: Level, name: string): Level {
  const type = typeNamed(level, name)
    ? undefined
    : BUILT_IN_TYPES.find((each) => nameInLevel(level, each) === name)
  if (!type) return level
  // One square cell is a small thing to land on.
  const { tileWidth, tileHeight, physics } = level
  const isWidened = type.role === 'lift' && physics.cellWidth < 2 * physics.cellHeight
  const size = isWidened && { size: { width: 2 * tileWidth, height: tileHeight } }
  // Setting its look brings in the built-in tileset.
  return changeObjectType(
    { ...level, objectTypes: [...level.objectTypes, { ...type, name, ...size }] },
    name,
    {
      cell: type.cell,
    },
  )
}
