import { InputError } from '../../InputError'
import type { Property } from '../../level/property'
import { numberedName } from '../../numberedName'
import { groupBy } from '../../plainValues'
import { replaceValue, sameValue } from './propertyValues'

export type Properties = readonly Property[]

/** Edits go by name, so that one can be applied to the lists of several objects. */
export type PropertyEdit = (properties: Properties) => Properties

interface Named {
  readonly name: string
}

/** `name`, or the first of `name2`, `name3`, … that isn't taken. */
export function freeName(taken: readonly Named[], name: string): string {
  const names = taken.map((each) => each.name)
  return numberedName(names, name, (number) => `${name}${number}`)
}

/** Throws unless `name` can join the others. `kind` has its article, as in "a property". */
export function checkName(others: readonly Named[], name: string, kind: string): void {
  if (name.trim() === '') throw new InputError(`Give a name: ${kind} can’t do without one.`)
  if (others.some((other) => other.name === name)) {
    throw new InputError(`There is already ${kind} called “${name}”. Choose another name.`)
  }
}

export function setProperty(properties: Properties, property: Property): Properties {
  const index = properties.findIndex(({ name }) => name === property.name)
  const old = properties[index]
  if (!old) return [...properties, property]
  return sameValue(old, property) ? properties : properties.with(index, replaceValue(old, property))
}

/** Edits the members of a list's own value of a class, or of `shown` if it has none. */
export function editMembers(properties: Properties, shown: Property, edit: PropertyEdit): Properties {
  const own = properties.find(({ name, type }) => name === shown.name && type === 'class') ?? shown
  return own.type === 'class' ? setProperty(properties, { ...own, value: edit(own.value) }) : properties
}

export function removeProperty(properties: Properties, name: string): Properties {
  const index = properties.findIndex((property) => property.name === name)
  return index < 0 ? properties : properties.toSpliced(index, 1)
}

export function renameProperty(properties: Properties, from: string, to: string): Properties {
  const index = properties.findIndex(({ name }) => name === from)
  if (index < 0 || from === to) return properties
  checkName(properties, to, 'a property')
  return properties.with(index, { ...properties[index]!, name: to })
}

/** One of each name in any of the lists, and the names on which the lists disagree, as `name` or `class.member`. */
export function mergeProperties(lists: readonly Properties[]): {
  properties: Properties
  varying: ReadonlySet<string>
} {
  const found = new Map<string, { property: Property; agreeing: number }>()
  // A template's instances share one list.
  for (const [list, { length: holders }] of groupBy(lists, (each) => each)) {
    for (const property of list) {
      const first = found.get(property.name)
      if (!first) found.set(property.name, { property, agreeing: holders })
      else if (first.property === property || sameValue(first.property, property)) first.agreeing += holders
    }
  }
  const entries = [...found.values()]
  const varying = entries.flatMap(({ property: { name, type }, agreeing }) => {
    if (agreeing === lists.length) return []
    if (type !== 'class') return [name]
    const members = lists.map((list) =>
      list.flatMap((each) => (each.name === name && each.type === 'class' ? each.value : [])),
    )
    return [name, ...[...mergeProperties(members).varying].map((member) => `${name}.${member}`)]
  })
  return {
    properties: entries.map(({ property }) => property),
    varying: new Set(varying),
  }
}
