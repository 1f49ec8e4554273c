import { removeProperty, setProperty, type Properties } from '../../shared/edit/objects/propertyList'
import { plainValues, typedLike } from '../../shared/formats/levelJson/plainProperties'
import type { Property } from '../../shared/level/property'
import type { Value } from './api'

export const plainProperties = (properties: Properties): Readonly<Record<string, Value>> =>
  Object.freeze(plainValues(properties) as Record<string, Value>)

/** `shown` has the owner's own properties and those that it inherits. */
export function withValue(
  own: Properties,
  shown: Properties,
  name: string,
  value: Value | undefined,
): Properties {
  if (value === undefined) return removeProperty(own, name)
  const old = shown.find((property) => property.name === name)
  return setProperty(own, { ...typedLike(value, old), name } as unknown as Property)
}
