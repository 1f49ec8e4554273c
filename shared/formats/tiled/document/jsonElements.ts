import type { Json } from '../../../level/property'
import { sameItems } from '../../../plainValues'
import { KeyError } from '../../json/KeyError'
import { element, inFull, isRecord, NO_CHILDREN, TEXT, type Element } from './element'
import type { Folding } from './jsonParts'
import { needsFolding, partsOf, usualFields } from './jsonShapes'
import type { Printable } from './printJson'
import { SmallMap } from './SmallMap'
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

/** Gathers the keys that stand for an element's children. */
class Folder implements Folding {
  readonly fields = new SmallMap<Printable>()
  rest: Element[]

  constructor(
    readonly source: Element,
    readonly lose: Lose,
  ) {
    this.rest = source.children
  }

  take(tags: string | readonly string[]): Element[] {
    const isTaken = ({ tag }: Element): boolean =>
      typeof tags === 'string' ? tag === tags : tags.includes(tag)
    if (!this.rest.some(isTaken)) return NO_CHILDREN
    const all = this.rest
    this.rest = all.length === 1 ? NO_CHILDREN : all.filter((child) => !isTaken(child))
    return this.rest.length === 0 ? all : all.filter(isTaken)
  }

  convert(child: Element): Map<string, Printable> {
    return elementToJson(child, this.lose)
  }
}

function foldChildren(source: Element, lose: Lose): Map<string, Printable> | undefined {
  const { tag, attributes, block, children } = source
  if (children.length === 0 && !block && !needsFolding(source)) return undefined
  const folder = new Folder(source, lose)
  const { fields } = folder
  if (block) fields.set('data', () => block)
  if (tag === 'text' && attributes.has(TEXT)) fields.set('text', attributes.get(TEXT)!)
  for (const part of partsOf(tag)) part.fold(folder)
  for (const child of folder.rest) if (!child.tag.startsWith('#')) lose(`the XML element <${child.tag}>`)
  return fields
}

const MOST_REMEMBERED_ORDERS = 16
const recentOrders = new Map<string, { given: readonly string[]; sorted: readonly string[] }[]>()

/** Without repeats. Thousands of elements have the same few sets of keys, and sorting is slow. */
function sortedKeys(tag: string, given: readonly string[]): readonly string[] {
  let recent = recentOrders.get(tag)
  if (!recent) recentOrders.set(tag, (recent = []))
  for (const known of recent) if (sameItems(known.given, given)) return known.sorted
  const sorted = [...new Set(given)].filter((key) => key !== KEYS && key !== TEXT).toSorted()
  if (recent.unshift({ given, sorted }) > MOST_REMEMBERED_ORDERS) recent.pop()
  return sorted
}

function inOrderOf(stored: readonly string[], keys: readonly string[]): string[] {
  const present = new Set(keys)
  return [...new Set([...stored.filter((key) => present.has(key)), ...keys])]
}

export function elementToJson(listed: Element, lose: Lose): Map<string, Printable> {
  const source = inFull(listed)
  const { tag, attributes } = source
  const folded = foldChildren(source, lose)
  const keys = attributes.get(KEYS) as readonly string[] | undefined
  const usual = usualFields(tag, tag === 'layer' ? new Map([...attributes, ...(folded ?? [])]) : attributes)
  const given: string[] = []
  for (const key of attributes.keys()) given.push(key)
  if (folded) for (const key of folded.keys()) given.push(key)
  for (const key in usual) if (!keys || keys.includes(key)) given.push(key)
  const sorted = sortedKeys(tag, given)
  const ordered = keys ? inOrderOf(keys, sorted) : sorted.slice()
  const values = ordered.map((key) => {
    const own = folded?.get(key) ?? attributes.get(key)
    return own === undefined ? usual[key]! : own
  })
  return new SmallMap(ordered, values)
}
