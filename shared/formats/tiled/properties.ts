import { exactNumber, isExactNumber } from '../../level/exactNumber'
import type { Annotated, Json, Property, PropertyValue } from '../../level/property'
import { defined } from '../../plainValues'
import { absoluteToStored } from '../assets/storedPaths'
import { exactJson } from '../json/exactJson'
import { childOf, childrenOf, element, ownedBy, wrapper, type Element } from './document/element'
import type { TiledFile } from './document/TiledFile'

const OWN_PREFIX = 'belfry:'
const OWN_INTEGERS =
  /:(?:neighbours|steps\.\w+|nextTileId|wallHeight|side|firstColumns|unusedBuiltInAt|columns\.\d+)$/

/** Tiled has no link to another map's object. It keeps text through any edit, where it would take a number for one of its own. */
const LINK_TEXT = /^belfry:link:(\d{1,15})@(.+)$/s

function readText(text: string, typeName: string | undefined): PropertyValue {
  const [, id, level] = (!typeName && LINK_TEXT.exec(text)) || []
  return level
    ? { type: 'object', value: Number(id), level }
    : { type: typeName ? 'enum' : 'string', value: text, typeName }
}

/** For a value that Belfry can't hold, such as "nan". It is only written back in the file's own syntax. */
function standIn<T>(file: TiledFile, at: Element, value: T): T {
  const [type, name, text] = ['type', 'name', 'value'].map((key) => file.text(at, key).slice(0, 40))
  file.warn(
    `Belfry takes "${text}" in the ${type} property "${name}" as ${JSON.stringify(value)}, as will other formats`,
  )
  return value
}

function readValue(file: TiledFile, at: Element): PropertyValue {
  const typeName = file.text(at, 'propertytype') || undefined
  const type = file.text(at, 'type')
  const text = file.text(at, 'value')
  switch (type) {
    case 'int':
    case 'float': {
      const value = exactNumber(text)
      return { type, value: isExactNumber(value) ? value : standIn(file, at, 0), typeName }
    }
    case 'object':
      return {
        type,
        value: Number.isFinite(Number(text)) ? Number(text) + 0 : standIn(file, at, 0),
        typeName,
      }
    case 'bool':
      return { type, value: !['', '0', 'false'].includes(text.toLowerCase()), typeName }
    case 'color':
      return { type, value: file.color(at, 'value') ?? (text && standIn(file, at, '')), typeName }
    case 'file':
      return { type, value: file.filePath(at, 'value'), typeName }
    case 'class':
      return { type, value: readProperties(file, at), typeName }
    case 'list':
      return {
        type,
        value: childrenOf(at, 'item').map((item) => file.claim(item, defined(readValue(file, item)))),
        typeName,
      }
    default:
      return readText(text, typeName)
  }
}

export function readProperties(file: TiledFile, owner: Element): Property[] {
  return childrenOf(childOf(owner, 'properties'), 'property').map((at) => {
    const name = file.text(at, 'name')
    const read = readValue(file, at)
    const isPlain = read.typeName === undefined && read.type !== 'object'
    return file.claim(
      at,
      isPlain ? ({ name, type: read.type, value: read.value } as Property) : defined({ name, ...read }),
    )
  })
}

/** Tells whether a value is one that Belfry can use, and gives it in its own type. */
export type Accept<T> = (value: unknown) => T | undefined

export const oneOf =
  <const T>(choices: readonly T[]): Accept<T> =>
  (value) =>
    choices.find((choice) => choice === value)
export const aNumber =
  (low: number, high: number): Accept<number> =>
  (value) =>
    typeof value === 'number' && value >= low && value <= high ? value : undefined

export const aWhole =
  (low: number, high: number): Accept<number> =>
  (value) =>
    Number.isInteger(value) ? aNumber(low, high)(value) : undefined

export const anyText: Accept<string> = (value) => (typeof value === 'string' ? value : undefined)

/** An element's properties, from which Belfry's own are taken out one by one. */
export class Notes {
  readonly properties: Property[]

  constructor(
    readonly file: TiledFile,
    readonly at: Element,
  ) {
    this.properties = readProperties(file, at)
  }

  /** The value of `belfry:name`. One that can't be used stays an ordinary property. */
  own<T>(name: string, accept: Accept<T>): T | undefined {
    if (this.properties.length === 0) return undefined
    const index = this.properties.findIndex((property) => property.name === OWN_PREFIX + name)
    if (index < 0) return undefined
    const value = accept(this.properties[index]!.value)
    if (value !== undefined) {
      const [taken] = this.properties.splice(index, 1)
      childOf(this.at, 'properties')!.children.find(({ owner }) => owner === taken)!.owner = undefined
    } else {
      const shown = exactJson(this.properties[index]!.value).slice(0, 40)
      this.file.warn(
        `Belfry can't use ${shown} as ${OWN_PREFIX}${name}, so it is left as an ordinary property`,
      )
    }
    return value
  }
}

function describeValue(property: PropertyValue, name: string | undefined, path: string): Element {
  if (property.type === 'object' && property.level !== undefined)
    return describeValue(
      { type: 'string', value: `belfry:link:${property.value}@${property.level}` },
      name,
      path,
    )
  const { type, typeName } = property
  const described = (value: Json | undefined, children?: (Element | undefined)[]): Element => {
    const at = element(name === undefined ? 'item' : 'property', undefined, children)
    if (name !== undefined) at.attributes.set('name', name)
    if (type !== 'enum' && type !== 'string') at.attributes.set('type', type)
    if (typeName !== undefined) at.attributes.set('propertytype', typeName)
    if (value !== undefined) at.attributes.set('value', value)
    return at
  }
  if (property.type === 'class') return described(undefined, [describeProperties(property.value, path)])
  if (property.type !== 'list')
    return described(property.type === 'file' ? absoluteToStored(property.value, path) : property.value)
  return described(
    undefined,
    property.value.map((item) => ownedBy(item, describeValue(item, undefined, path))),
  )
}

/** Belfry's own settings, by name without the prefix. Those that are `undefined` aren't written. */
export type OwnValues = Readonly<Record<string, string | number | boolean | undefined>>

function ownProperty(name: string, value: string | number | boolean): Property {
  if (typeof value === 'string') return { name, type: name.endsWith('.skyImage') ? 'file' : 'string', value }
  if (typeof value === 'boolean') return { name, type: 'bool', value }
  return { name, type: OWN_INTEGERS.test(name) ? 'int' : 'float', value }
}

const nameOf = (property: Element): string => property.attributes.get('name') as string

/** `path` is the file that they are written to. Belfry's own go where Tiled would sort them. */
export function describeProperties(
  properties: Annotated['properties'],
  path: string,
  own?: OwnValues,
): Element | undefined {
  let listed = properties.map((property) => ownedBy(property, describeValue(property, property.name, path)))
  for (const key in own) {
    if (own[key] === undefined) continue
    const name = OWN_PREFIX + key
    listed = listed.filter((other) => nameOf(other) !== name)
    const before = listed.findIndex((other) => nameOf(other) > name)
    listed.splice(
      before < 0 ? listed.length : before,
      0,
      describeValue(ownProperty(name, own[key]), name, path),
    )
  }
  return wrapper('properties', listed)
}
