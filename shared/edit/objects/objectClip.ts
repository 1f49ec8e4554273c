import { castDraft, produce } from 'immer'
import { slotOf } from '../../level/cell'
import { createLevel } from '../../level/createLevel'
import type { Point } from '../../level/geometry'
import { layerDefaults } from '../../level/layer'
import type { Level } from '../../level/level'
import type { LevelObject, ObjectType } from '../../level/levelObject'
import { roleOfObject, typeNamed } from '../../level/objectClass'
import { mapValues, relinked, type EnumType, type Property } from '../../level/property'
import type { Role } from '../../level/role'
import type { Tileset } from '../../level/tileset'
import type { PaintTarget } from '../layers/targetLayers'
import { adoptTilesets } from '../tilesets/adoptTilesets'
import { addObjects, changeObjectLists, withObjectLayer } from './changeObjects'
import { findObjects, objectsById } from './findObjects'
import { withListedPathMoved, withPaths, wrappedWithPaths } from './ownPaths'
import { movedObject } from './transformObjects'

/** Objects with all that they need to be pasted into any level. */
export interface ObjectClip {
  readonly objects: readonly LevelObject[]
  readonly objectTypes: readonly ObjectType[]
  readonly enums: readonly EnumType[]
  readonly tilesets: readonly Tileset[]
  /** The role of the first that has one, which the layer that they land on must not override. */
  readonly role: Role
}

export interface AddedObjects {
  readonly level: Level
  readonly ids: readonly number[]
}

export function copyObjects(level: Level, ids: readonly number[]): ObjectClip {
  const objects = findObjects(level, withPaths(level, ids)).map(({ object }) => object)
  const typeNames = new Set(objects.map(({ className }) => className))
  const enumNames = new Set<string | undefined>()
  const noteTypes = (properties: readonly Property[] = []): void =>
    void mapValues(properties, (value) => {
      ;(value.type === 'class' ? typeNames : enumNames).add(value.typeName)
      return value
    })
  for (const { properties } of objects) noteTypes(properties)
  // A set's loop also visits what is added along the way: the classes that a type's defaults name.
  for (const name of typeNames) noteTypes(typeNamed(level, name)?.properties)
  const objectTypes = level.objectTypes.filter(({ name }) => typeNames.has(name))
  const slots = new Set([...objects, ...objectTypes].map((each) => ('cell' in each ? slotOf(each.cell) : 0)))
  return {
    objects,
    objectTypes,
    role:
      objects.map((object) => roleOfObject(level, object, undefined)).find((role) => role !== 'none') ??
      'none',
    enums: level.enums.filter(({ name }) => enumNames.has(name)),
    tilesets: level.tilesets.filter(({ slot }) => slots.has(slot)),
  }
}

/** A level that holds only the clip, so that the file format can carry it. */
export function clipToLevel({ objects, objectTypes, enums, tilesets }: ObjectClip): Level {
  const layer = { ...layerDefaults(1, 'Objects'), type: 'objects', drawOrder: 'index', objects } as const
  const nextObjectId = objects.reduce((next, { id }) => Math.max(next, id + 1), 1)
  return createLevel({ width: 1, height: 1, layers: [layer], objectTypes, enums, tilesets, nextObjectId })
}

/**
 * Copies with fresh ids, except that an object cut from this level gets its own back, and with it the references to
 * it. References among the copies follow; those to other objects hold only `atHome`.
 */
function copiesOf(level: Level, objects: readonly LevelObject[], by: Point, atHome: boolean): LevelObject[] {
  const returns = (id: number): boolean => atHome && id < level.nextObjectId && !objectsById(level).has(id)
  let next = level.nextObjectId
  const ids = new Map(objects.map(({ id }) => [id, returns(id) ? id : next++]))
  const copies = objects.map((object) =>
    relinked({ ...object, id: ids.get(object.id)! }, (id) => ids.get(id) ?? (atHome ? id : 0)),
  )
  const moved = copies.map((copy) => movedObject(copy, by))
  return (level.wrap ? wrappedWithPaths(level, moved) : moved).map((to, i) =>
    withListedPathMoved(level, copies[i]!, to),
  )
}

/** Each copy goes on top of its original's layer. */
export function duplicateObjects(level: Level, ids: readonly number[], by: Point): AddedObjects {
  const found = findObjects(level, withPaths(level, ids))
  const copies = copiesOf(
    level,
    found.map(({ object }) => object),
    by,
    true,
  )
  const changed = changeObjectLists(level, ({ id, objects }) => [
    ...objects,
    ...copies.filter((_, index) => found[index]!.placed.layer.id === id),
  ])
  return {
    level: changed === level ? level : { ...changed, nextObjectId: level.nextObjectId + copies.length },
    ids: copies.map(({ id }) => id),
  }
}

interface Pasting {
  readonly target: PaintTarget
  readonly by: Point
  /** The clip was copied from this level. */
  readonly atHome: boolean
}

/** Brings along the tilesets, types and enums that the level lacks. Those it has by the same name stay. */
export function pasteObjects(into: Level, clip: ObjectClip, { target, by, atHome }: Pasting): AddedObjects {
  const types = clip.objectTypes.filter(({ name }) => !typeNamed(into, name))
  const enums = clip.enums.filter(({ name }) => !into.enums.some((own) => own.name === name))
  const slots = new Set([...clip.objects, ...types].map((each) => ('cell' in each ? slotOf(each.cell) : 0)))
  const adopted = adoptTilesets(
    into,
    clip.tilesets.filter(({ slot }) => slots.has(slot)),
  )
  const { level, placed } = withObjectLayer(adopted.level, target, clip.role)
  const translated = <T extends LevelObject | ObjectType>(each: T): T =>
    'cell' in each ? { ...each, cell: adopted.translate(each.cell) } : each
  const newTypes = types.map((type) => relinked(translated(type), (id) => (atHome ? id : 0)))
  const typed = { ...level, objectTypes: [...level.objectTypes, ...newTypes] }
  const copies = copiesOf(typed, clip.objects.map(translated), by, atHome)
  return {
    level: produce(addObjects(level, placed.layer.id, copies), (draft) => {
      draft.objectTypes.push(...castDraft(newTypes))
      draft.enums.push(...castDraft(enums))
    }),
    ids: copies.map(({ id }) => id),
  }
}
