import { removeProperty, setProperty, type Properties } from '../../shared/edit/objects/propertyList'
import { plainValues, typedLike } from '../../shared/formats/levelJson/plainProperties'
import type { Property } from '../../shared/level/property'
import type { Value } from './api'
import { isValue, refuse, text } from './refusals'

export const plainProperties = (properties: Properties): Readonly<Record<string, Value>> =>
  Object.freeze(plainValues(properties) as Record<string, Value>)

/** `shown` has the owner's own properties and those that it inherits. */
export function withValue(
  own: Properties,
  shown: Properties,
  name: string,
  value: Value | undefined,
): Properties {
  if (text("A property's name", name) === '') refuse("A property's name", 'some text', name)
  if (value === undefined) return removeProperty(own, name)
  if (!isValue(value))
    refuse(`The property “${name}”`, 'text, a number, true, false, or a list or object of those', value)
  const old = shown.find((property) => property.name === name)
  return setProperty(own, { ...typedLike(value, old), name } as unknown as Property)
}
