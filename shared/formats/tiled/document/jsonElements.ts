import { InputError } from '../../../InputError'
import type { Json } from '../../../level/property'
import { element, isRecord, TEXT, type Element } from './element'
import { partsOf, usualFields } from './jsonShapes'
import { upgradeJson } from './upgradeJson'
import type { Printable } from './printJson'
import type { Lose } from './style'

/** An object's keys as the file had them, noted only where Tiled would write others or another order. */
const KEYS = '#keys'

/** `place` is the path of keys that leads to the value, for errors. */
export function jsonToElement(tag: string, value: unknown, path: string, place = ''): Element {
  const at = (key: string): string => (place ? `${place}.${key}` : key)
  if (!isRecord(value))
    throw InputError.inFile(path, `this should be an object that describes a ${tag}`, place)
  const fields = new Map(Object.entries(value))
  const upgraded = upgradeJson(tag, fields)
  const keys = [...fields.keys()]
  const usual = Object.entries(usualFields(tag, fields))
  const into: Element = { ...element(tag), place: () => place }
  const unfolding = {
    fields,
    into,
    convert: (childTag: string, child: Json | undefined, key: string) =>
      jsonToElement(childTag, child, path, at(key)),
    fail(key: string, cause: string): never {
      throw InputError.inFile(path, cause, at(key))
    },
  }
  const isSorted = keys.every((key, i) => i === 0 || keys[i - 1]! < key)
  const isUsual = isSorted && usual.every(([key]) => fields.has(key))
  for (const [key, usualValue] of usual) {
    const given = fields.get(key)
    if (given === usualValue || (Array.isArray(given) && given.length === 0)) fields.delete(key)
  }
  for (const part of partsOf(tag)) part.unfold(unfolding)
  if (!isUsual && !upgraded) fields.set(KEYS, keys)
  into.attributes = fields
  return into
}

export function elementToJson(source: Element, lose: Lose): Map<string, Printable> {
  const { tag, attributes, block } = source
  const fields = new Map<string, Printable>(attributes)
  let rest = source.children
  const take = (...tags: string[]): Element[] => {
    const taken = rest.filter((child) => tags.includes(child.tag))
    if (taken.length > 0) rest = rest.filter((child) => !tags.includes(child.tag))
    return taken
  }
  if (block) fields.set('data', () => block)
  if (tag === 'text' && fields.has(TEXT)) fields.set('text', fields.get(TEXT)!)
  for (const part of partsOf(tag))
    part.fold({ fields, take, lose, convert: (child) => elementToJson(child, lose) })
  for (const child of rest) if (!child.tag.startsWith('#')) lose(`the XML element <${child.tag}>`)

  const keys = attributes.get(KEYS) as readonly string[] | undefined
  fields.delete(KEYS)
  fields.delete(TEXT)
  for (const [key, value] of Object.entries(usualFields(tag, fields))) {
    if (!fields.has(key) && (!keys || keys.includes(key))) fields.set(key, value)
  }
  const sorted = [...fields.keys()].toSorted()
  const ordered = keys ? new Set([...keys.filter((key) => fields.has(key)), ...sorted]) : sorted
  return new Map(Array.from(ordered, (key) => [key, fields.get(key)!]))
}
