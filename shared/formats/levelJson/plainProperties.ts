/**
 * A game wants `properties` as names and values. Whatever that leaves unsaid (a type, or the order of names
 * that look like numbers) goes beside it in `propertyTypes`.
 */
import { isWhole } from '../../level/exactNumber'
import { defined, isPlainObject, sameJson } from '../../plainValues'
import type { JsonObject } from '../document/document'
import { KeyError, placeOfKeys } from '../json/KeyError'
import { mapOwners } from './owners'

interface Typed {
  readonly name?: string
  readonly type: string
  readonly value: unknown
}

function plainValue({ type, value }: Typed): unknown {
  if (type === 'class') return plainValues(value as Typed[])
  return type === 'list' ? (value as Typed[]).map(plainValue) : value
}

export function plainValues(properties: readonly Typed[]): JsonObject {
  return Object.fromEntries(properties.map((property) => [property.name, plainValue(property)]))
}

function typeOf({ value, ...type }: Typed): JsonObject {
  return Array.isArray(value) ? { ...type, members: value.map(typeOf) } : type
}

/** The types that a plain value may stand for, its usual one first. */
function typesFor(value: unknown): readonly unknown[] {
  if (typeof value === 'bigint') return ['int', 'float']
  if (typeof value === 'number')
    return isWhole(value) ? ['int', 'float', 'object'] : ['float', 'int', 'object']
  if (typeof value === 'object') return [Array.isArray(value) ? 'list' : 'class']
  return typeof value === 'boolean' ? ['bool'] : ['string', 'enum', 'color', 'file']
}

/** A value that was edited into another kind is believed rather than its stored type. */
function typedValue(value: unknown, { members, ...stored }: JsonObject = {}): JsonObject {
  const fitting = typesFor(value)
  const type = fitting.includes(stored.type) ? stored : { type: fitting[0] }
  const types = Array.isArray(members) ? members.filter(isPlainObject) : []
  if (Array.isArray(value)) return { ...type, value: value.map((item, i) => typedValue(item, types[i])) }
  return { ...type, value: isPlainObject(value) ? typedValues(value, types) : value }
}

/** A plain value as a property's, with the type of the one that it replaces where that fits. */
export const typedLike = (value: unknown, old?: Typed): JsonObject => typedValue(value, old && typeOf(old))

function typedValues(values: JsonObject, types: readonly JsonObject[]): JsonObject[] {
  const byName = new Map(
    types.flatMap((type) => (typeof type.name === 'string' ? [[type.name, type] as const] : [])),
  )
  const names = new Set([...byName.keys(), ...Object.keys(values)])
  return [...names]
    .filter((name) => Object.hasOwn(values, name))
    .map((name) => ({ ...typedValue(values[name], byName.get(name)), name }))
}

export function withPlainProperties(document: JsonObject): JsonObject {
  return mapOwners(document, (owner) => {
    if (!owner.properties) return owner
    const typed = owner.properties as Typed[]
    const properties = plainValues(typed)
    const tellsAll = sameJson(typedValues(properties, []), typed)
    return defined({ ...owner, properties, propertyTypes: tellsAll ? undefined : typed.map(typeOf) })
  })
}

function keysToNull(value: unknown): PropertyKey[] | undefined {
  if (typeof value !== 'object') return undefined
  if (value === null) return []
  for (const [key, part] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const rest = keysToNull(part)
    if (rest) return [key, ...rest]
  }
  return undefined
}

/** Faults are found here, since the typed properties have other keys than the file has. */
export function withTypedProperties(document: JsonObject, file: string): JsonObject {
  return mapOwners(document, ({ propertyTypes, ...owner }, keys) => {
    const { properties } = owner
    const refuse = (fault: string, within: readonly PropertyKey[] = []): never => {
      throw new KeyError(file, fault, placeOfKeys([...keys, 'properties', ...within]))
    }
    // Some languages write an empty object as a list.
    if (properties === undefined || sameJson(properties, [])) return owner
    if (!isPlainObject(properties)) return refuse('this should be an object of names and values')
    const toNull = keysToNull(properties)
    if (toNull) refuse("a property can't be null; give it a value, or leave it out", toNull)
    const types = Array.isArray(propertyTypes) ? propertyTypes.filter(isPlainObject) : []
    return { ...owner, properties: typedValues(properties, types) }
  })
}
