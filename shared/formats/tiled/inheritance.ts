/** An instance holds its template's values as its own, and writes only those that are no longer inherited. */
import type { LevelObject } from '../../level/levelObject'
import type { Property, PropertyValue } from '../../level/property'
import { groupBy, type Fields } from '../../plainValues'
import { absoluteToStored } from '../assets/storedPaths'
import { exactJson } from '../json/exactJson'
import { factsOf, type Facts } from './facts'
import { Fingerprint } from './Fingerprint'
import { shapeOf } from './objectShapes'

const SHORT_TEXT = 32

const PROPERTY = 'property '

export const propertyField = ({ name }: Property): string => PROPERTY + name
const isPropertyField = (field: string): boolean => field.startsWith(PROPERTY)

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
function markOf(value: unknown, text = JSON.stringify(value)): string {
  return text.length <= SHORT_TEXT ? text : Fingerprint.of(value)
}

function markOfProperty(property: Property, template: string): string {
  const content = contentOf(property, template)
  const mayHoldDigits = typeof property.value === 'bigint' || typeof property.value === 'object'
  return markOf(content, mayHoldDigits ? exactJson(content) : undefined)
}

const FIELDS = ['name', 'class', 'size', 'rotation', 'visible', 'shape'] as const
type Field = (typeof FIELDS)[number]

function markFields(object: LevelObject): Record<Field, string> {
  return {
    name: markOf(object.name),
    class: markOf(object.className ?? ''),
    size: `${object.width} ${object.height}`,
    rotation: `${object.rotation}`,
    visible: `${object.visible}`,
    shape: markOf(shapeOf(object)),
  }
}

export type Marks = NonNullable<Facts['inherited']>

/** What instances share, so that each costs only as much as it differs from the template. */
interface Known {
  propertyFields?: readonly string[]
  /** By their place in an instance's list, properties that are as the template's. */
  readonly unchanged: Property[]
  /** A whole list that is as the template's. */
  whole?: readonly Property[]
  /** The template's own object, where it was read in this run. */
  model?: LevelObject
}

const knownOfMarks = new WeakMap<Marks, Known>()

/** A mark of each value that an instance of `template` can override, by field. */
export function markTemplate(object: LevelObject, template: string): Marks {
  const marks: Record<string, string> = markFields(object)
  for (const property of object.properties)
    marks[propertyField(property)] = markOfProperty(property, template)
  knownOfMarks.set(marks, { unchanged: [], whole: object.properties, model: object })
  return marks
}

function knownOf(marks: Marks): Known {
  let known = knownOfMarks.get(marks)
  if (!known) {
    known = { unchanged: [] }
    knownOfMarks.set(marks, known)
  }
  return known
}

/** The names of the properties that aren't as the template's, and the fields of those that are gone. */
function compareProperties(properties: readonly Property[], marks: Marks, template: string) {
  const known = knownOf(marks)
  const changed = new Set<string>()
  if (properties === known.whole) return { changed, gone: [] }
  const { unchanged } = known
  const propertyFields = (known.propertyFields ??= Object.keys(marks).filter(isPropertyField))
  let marked = 0
  for (let i = 0; i < properties.length; i++) {
    const property = properties[i]!
    if (property !== unchanged[i]) {
      const mark = marks[propertyField(property)]
      if (mark !== markOfProperty(property, template)) changed.add(property.name)
      // Of two with one name the last counts, so that one must be looked at each time.
      else if (!changed.delete(property.name)) unchanged[i] = property
      if (mark === undefined) continue
    }
    marked++
  }
  const present = marked === propertyFields.length ? undefined : new Set(properties.map(propertyField))
  const gone = present ? propertyFields.filter((field) => !present.has(field)) : []
  if (changed.size + gone.length === 0) known.whole = properties
  return { changed, gone }
}

const placesOfNames = new WeakMap<readonly Property[], Map<string, number[]>>()

/** A template's properties with an instance's in their places, then the rest. Without any, the very same list. */
export function overridden(inherited: readonly Property[], own: readonly Property[]): readonly Property[] {
  if (own.length === 0) return inherited
  if (inherited.length === 0) return own
  if (!placesOfNames.has(inherited))
    placesOfNames.set(
      inherited,
      groupBy(inherited.keys(), (place) => inherited[place]!.name),
    )
  const places = placesOfNames.get(inherited)!
  const properties = inherited.concat(own.filter(({ name }) => !places.has(name)))
  for (const property of own)
    for (const place of places.get(property.name) ?? []) properties[place] = property
  return properties
}

export interface Inheritance {
  readonly template: string
  /** Which values the instance must state. */
  readonly states: Readonly<Record<Field, boolean>>
  /** The properties that it must state. */
  readonly properties: readonly Property[]
  /** Tiled has no way to say that an instance lacks one of its template's properties. */
  readonly hasRemovals: boolean
}

const MODEL_KEYS = [
  'name',
  'className',
  'width',
  'height',
  'rotation',
  'visible',
  'shape',
  'cell',
  'points',
  'text',
  'style',
]
const STATES_NOTHING = {
  name: false,
  class: false,
  size: false,
  rotation: false,
  visible: false,
  shape: false,
}

/** True of most instances, and quick to tell. */
function isAsModel(object: LevelObject, model: LevelObject | undefined): boolean {
  if (object.properties !== model?.properties) return false
  const [own, given] = [object as unknown as Fields, model as unknown as Fields]
  return MODEL_KEYS.every((key) => own[key] === given[key])
}

const inheritances = new WeakMap<LevelObject, Inheritance>()

/** How an object differs from its template, or `null` if it has none. */
export function inheritanceOf(object: LevelObject): Inheritance | null {
  const facts = factsOf(object)
  if (!facts.template) return null
  const known = inheritances.get(object)
  if (known) return known
  const { template, inherited = {} } = facts
  if (!facts.overrides && isAsModel(object, knownOfMarks.get(inherited)?.model))
    return { template: template.$path, states: STATES_NOTHING, properties: [], hasRemovals: false }
  const overrides = new Set(facts.overrides)
  const states = {} as Record<Field, boolean>
  const now = markFields(object)
  for (const field of FIELDS) states[field] = now[field] !== inherited[field] || overrides.has(field)
  const { changed, gone } = compareProperties(object.properties, inherited, template.$path)
  for (const field of overrides) if (isPropertyField(field)) changed.add(field.slice(PROPERTY.length))
  const inheritance = {
    template: template.$path,
    states,
    properties: changed.size > 0 ? object.properties.filter(({ name }) => changed.has(name)) : [],
    hasRemovals: gone.some((field) => !overrides.has(field)),
  }
  inheritances.set(object, inheritance)
  return inheritance
}
