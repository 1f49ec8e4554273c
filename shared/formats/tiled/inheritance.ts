/** An instance holds its template's values as its own, and writes only those that are no longer inherited. */
import type { LevelObject } from '../../level/levelObject'
import type { Property, PropertyValue } from '../../level/property'
import { absoluteToStored } from '../assets/storedPaths'
import { exactJson } from '../json/exactJson'
import { factsOf } from './facts'
import { Fingerprint } from './Fingerprint'
import { shapeOf } from './objectShapes'

const SHORT_TEXT = 32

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

/** Small values stand for themselves, which is quicker than a fingerprint. */
function markOf(value: unknown): string {
  const text = exactJson(value)
  return text.length <= SHORT_TEXT ? text : Fingerprint.of(value)
}

/** A mark of each value that an instance of `template` can override, by field. */
export function markFields(object: LevelObject, template: string): Map<string, string> {
  const marks = new Map([
    ['name', markOf(object.name)],
    ['class', markOf(object.className ?? '')],
    ['size', `${object.width} ${object.height}`],
    ['rotation', `${object.rotation}`],
    ['visible', `${object.visible}`],
    ['shape', markOf(shapeOf(object))],
  ])
  for (const property of object.properties)
    marks.set(propertyField(property), markOf(contentOf(property, template)))
  return marks
}

export interface Inheritance {
  readonly template: string
  readonly fields: ReadonlySet<string>
  /** Tiled has no way to say that an instance lacks one of its template's properties. */
  readonly hasRemovals: boolean
}

const inheritances = new WeakMap<LevelObject, Inheritance>()

/** What an object still takes from its template, or `null` if it has none. */
export function inheritanceOf(object: LevelObject): Inheritance | null {
  const { template, inherited = {} } = factsOf(object)
  if (!template) return null
  const known = inheritances.get(object)
  if (known) return known
  const now = markFields(object, template.$path)
  const names = Object.keys(inherited)
  const inheritance = {
    template: template.$path,
    fields: new Set(names.filter((field) => now.get(field) === inherited[field])),
    hasRemovals: names.some((field) => !now.has(field)),
  }
  inheritances.set(object, inheritance)
  return inheritance
}
