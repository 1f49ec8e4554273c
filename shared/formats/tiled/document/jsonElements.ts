import type { Json } from '../../../level/property'
import { KeyError } from '../../json/KeyError'
import { element, isRecord, TEXT, type Element } from './element'
import { partsOf, usualFields } from './jsonShapes'
import type { Printable } from './printJson'
import type { Lose } from './style'
import { upgradeJson } from './upgradeJson'

/** An object's keys as the file had them, noted only where Tiled would write others or another order. */
const KEYS = '#keys'

/** `place` is the path of keys that leads to the value, for errors. */
export function jsonToElement(tag: string, value: unknown, path: string, place = ''): Element {
  const at = (key: string): string => (place ? `${place}.${key}` : key)
  if (!isRecord(value)) throw new KeyError(path, `this should be an object that describes a ${tag}`, place)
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
      throw new KeyError(path, cause, at(key))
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
    if (rest.length === 0) return rest
    const taken = rest.filter((child) => tags.includes(child.tag))
    if (taken.length > 0) rest = rest.filter((child) => !tags.includes(child.tag))
    return taken
  }
  if (block) fields.set('data', () => block)
  if (tag === 'text' && fields.has(TEXT)) fields.set('text', fields.get(TEXT)!)
  const folding = { fields, take, lose, convert: (child: Element) => elementToJson(child, lose) }
  for (const part of partsOf(tag)) part.fold(folding)
  for (const child of rest) if (!child.tag.startsWith('#')) lose(`the XML element <${child.tag}>`)

  const keys = attributes.get(KEYS) as readonly string[] | undefined
  fields.delete(KEYS)
  fields.delete(TEXT)
  const usual = usualFields(tag, fields)
  for (const key in usual) {
    if (!fields.has(key) && (!keys || keys.includes(key))) fields.set(key, usual[key]!)
  }
  const sorted = [...fields.keys()].toSorted()
  const ordered = keys ? new Set([...keys.filter((key) => fields.has(key)), ...sorted]) : sorted
  const json = new Map<string, Printable>()
  for (const key of ordered) json.set(key, fields.get(key)!)
  return json
}
