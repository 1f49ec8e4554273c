/** An instance holds its template's values as its own, and writes only those that are no longer inherited. */
import type { LevelObject } from '../../level/levelObject'
import type { Property, PropertyValue } from '../../level/property'
import { absoluteToStored } from '../storedPaths'
import { factsOf } from './facts'
import { Fingerprint } from './Fingerprint'
import { shapeOf } from './objectShapes'

export const propertyField = ({ name }: Property): string => `property ${name}`

/** Paths count from the template, so that moving the whole project changes nothing. */
function contentOf(property: PropertyValue, template: string): unknown {
  const { type, typeName } = property
  const name = 'name' in property ? property.name : undefined
  if (property.type === 'class' || property.type === 'list') {
    return [name, type, typeName, property.value.map((part) => contentOf(part, template))]
  }
  return [
    name,
    type,
    typeName,
    property.type === 'file' ? absoluteToStored(property.value, template) : property.value,
  ]
}

/** A fingerprint of each value that an instance of `template` can override, by field. */
export function fingerprintFields(object: LevelObject, template: string): Map<string, string> {
  const fields: [string, unknown][] = [
    ['name', object.name],
    ['class', object.className ?? ''],
    ['size', [object.width, object.height]],
    ['rotation', object.rotation],
    ['visible', object.visible],
    ['shape', shapeOf(object)],
    ...object.properties.map((property): [string, unknown] => [
      propertyField(property),
      contentOf(property, template),
    ]),
  ]
  return new Map(fields.map(([field, value]) => [field, Fingerprint.of(value)]))
}

export interface Inheritance {
  readonly template: string
  readonly fields: ReadonlySet<string>
  /** Tiled has no way to say that an instance lacks one of its template's properties. */
  readonly hasRemovals: boolean
}

/** What an object still takes from its template, or `null` if it has none. */
export function inheritanceOf(object: LevelObject): Inheritance | null {
  const { template, inherited = {} } = factsOf(object)
  if (!template) return null
  const now = fingerprintFields(object, template.$path)
  const names = Object.keys(inherited)
  return {
    template: template.$path,
    fields: new Set(names.filter((field) => now.get(field) === inherited[field])),
    hasRemovals: names.some((field) => !now.has(field)),
  }
}
