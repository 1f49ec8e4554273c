import { InputError } from '../../InputError'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { classOfObject, inheritedProperties, roleOfObject, typeNamed } from '../../level/objectClass'
import { withDefaults, type Property, type PropertyValue } from '../../level/property'
import { leadsAway, ROLE_BIT, type Role } from '../../level/role'
import { USUAL_LINK_PROPERTY } from '../../level/things'
import { withFields } from '../tilesets/withFields'
import { changeObjects } from './changeObjects'
import { objectsById } from './findObjects'
import { setProperty } from './propertyList'

export type Reference = Extract<PropertyValue, { type: 'object' }>

export const takesLinks = (role: Role): boolean => leadsAway(role) || ROLE_BIT[role] === ROLE_BIT.switch
export const takesMatch = (role: Role): boolean => role === 'key' || role === 'door'

export function canLink(value: PropertyValue): boolean {
  return value.type === 'object' || (value.type === 'list' && value.value.every(canLink))
}

export function canMatch({ type }: PropertyValue): boolean {
  return type !== 'object' && type !== 'list' && type !== 'class'
}

export function canLinkTo(from: Role, to: Role): boolean {
  return leadsAway(from) ? leadsAway(to) : to === 'door' || to === 'lock' || to === 'wall'
}

export function roleOfId(level: Level, id: number): Role {
  const found = objectsById(level).get(id)
  return found ? roleOfObject(level, found.object, found.placed.role) : 'none'
}

/** An object's own property of this name, or the one that it inherits. */
export function propertyOf(level: Level, object: LevelObject, name: string): Property | undefined {
  return withDefaults(object.properties, inheritedProperties(level, object)).find(
    (each) => each.name === name,
  )
}

function linkNameOf(level: Level, object: LevelObject): string {
  return typeNamed(level, classOfObject(level, object))?.linkProperty ?? USUAL_LINK_PROPERTY
}

function referencesOf(value: PropertyValue | undefined): Reference[] {
  if (value?.type === 'list' || value?.type === 'class') return value.value.flatMap(referencesOf)
  return value?.type === 'object' && value.value !== 0 ? [value] : []
}

/** What a switch or a teleport links to, in this level and in others. */
export function linksOf(level: Level, id: number): Reference[] {
  const object = objectsById(level).get(id)?.object
  return object ? referencesOf(propertyOf(level, object, linkNameOf(level, object))) : []
}

export const leadsTo = (link: Reference, id: number): boolean => link.value === id && link.level === undefined

/** The property keeps its type where that can hold the links. */
export function withLinks(level: Level, id: number, links: readonly Reference[]): Level {
  return changeObjects(level, [id], (object) => {
    const name = linkNameOf(level, object)
    const held = propertyOf(level, object, name)
    if (held && !canLink(held))
      throw new InputError(
        `“${name}” holds something other than links. Choose another link property for the type.`,
      )
    const references = links.map(({ value, level: other }): Reference => ({
      type: 'object',
      value,
      ...(other && { level: other }),
    }))
    const isList = links.length > 1 || held?.type === 'list'
    const value: PropertyValue = isList
      ? { type: 'list', value: references }
      : (references[0] ?? { type: 'object', value: 0 })
    const property = {
      ...value,
      name,
      ...(held?.typeName && held.type === value.type && { typeName: held.typeName }),
    }
    return withFields(object, { properties: setProperty(object.properties, property) })
  })
}

/** Leads a teleport to another, which leads back if it led nowhere. An old partner no longer leads here. */
function linkTeleport(level: Level, from: number, to: number): Level {
  const isFree = linksOf(level, to).every((link) => !link.level && !objectsById(level).has(link.value))
  const old = linksOf(level, from).find((link) => !link.level && link.value !== to)?.value ?? 0
  const parted = linksOf(level, old).some((link) => leadsTo(link, from)) ? withLinks(level, old, []) : level
  const linked = withLinks(parted, from, [{ type: 'object', value: to }])
  return isFree ? withLinks(linked, to, [{ type: 'object', value: from }]) : linked
}

/** What pointing from one object at another does. A switch lets go of what it links to already. */
export function linkObjects(level: Level, from: number, to: number): Level {
  if (leadsAway(roleOfId(level, from))) return linkTeleport(level, from, to)
  const links = linksOf(level, from)
  const others = links.filter((link) => !leadsTo(link, to))
  return withLinks(
    level,
    from,
    others.length < links.length ? others : [...links, { type: 'object', value: to }],
  )
}
