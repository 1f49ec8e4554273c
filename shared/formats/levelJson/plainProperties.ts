/**
 * A game wants `properties` as names and values. Whatever that leaves unsaid (a type, or the order of names
 * that look like numbers) goes beside it in `propertyTypes`.
 */
import type { JsonObject } from '../document/document'
import { defined } from '../json/defined'
import { isPlainObject } from '../json/isPlainObject'
import { sameJson } from '../json/sameJson'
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

function plainValues(properties: readonly Typed[]): JsonObject {
  return Object.fromEntries(properties.map((property) => [property.name, plainValue(property)]))
}

function typeOf({ value, ...type }: Typed): JsonObject {
  return Array.isArray(value) ? { ...type, members: value.map(typeOf) } : type
}

function typedValue(value: unknown, { members, ...given }: JsonObject = {}): JsonObject {
  const types = Array.isArray(members) ? members.filter(isPlainObject) : []
  if (Array.isArray(value))
    return { type: 'list', ...given, value: value.map((item, i) => typedValue(item, types[i])) }
  if (isPlainObject(value)) return { type: 'class', ...given, value: typedValues(value, types) }
  const numberType = Number.isSafeInteger(value) ? 'int' : 'float'
  const type = typeof value === 'number' ? numberType : typeof value === 'boolean' ? 'bool' : 'string'
  return { type, ...given, value }
}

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

export function withTypedProperties(document: JsonObject): JsonObject {
  return mapOwners(document, ({ propertyTypes, ...owner }) => {
    const types = Array.isArray(propertyTypes) ? propertyTypes.filter(isPlainObject) : []
    return isPlainObject(owner.properties)
      ? { ...owner, properties: typedValues(owner.properties, types) }
      : owner
  })
}
