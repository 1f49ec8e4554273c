import type { Size } from '../../../level/geometry'
import type { Json, Kept } from '../../../level/property'
import { SmallMap } from './SmallMap'

export type Syntax = 'xml' | 'json'

/** An element's text is held as this attribute, or as children of this tag where it lies between others. */
export const TEXT = '#text'
export const COMMENT = '#comment'

/** Room for the deepest groups that a level may have, with nested properties inside them. */
export const MAX_DEPTH = 320

export const LAYER_TAGS: readonly string[] = ['layer', 'objectgroup', 'imagelayer', 'group']

/** A part of the level that one element describes, and whose `kept` remembers how it was spelled. */
export interface Owner {
  readonly kept?: Kept
}

/** A rectangle of gids on its way into a file. */
export interface Block extends Size {
  readonly encoding: 'xml' | 'csv' | 'base64'
  /** May give the same array each time. */
  rowAt(this: void, y: number): Uint32Array
  base64(): AsyncIterable<string>
}

/** Both of Tiled's syntaxes are read into, and printed from, a tree shaped like its XML. */
export interface Element {
  tag: string
  attributes: Map<string, Json>
  children: Element[]
  /** Where it was read, or the place so many lines further on. */
  place?: (linesOn?: number) => string
  /** The cells of a `data` or `chunk` that was read: the file's own bytes, or gids. */
  cells?: Uint8Array | Uint32Array
  block?: Block
  /** The part of the level that it describes, or that was read from it. */
  owner?: Owner
  /** Only on a stand-in for an object, of which a map has too many to hold whole. Makes the element anew. */
  inFull?(): Element
}

/** A stand-in's. */
export const NO_CHILDREN: Element[] = []

export function inFull(at: Element): Element {
  return at.inFull ? at.inFull() : at
}

export type Attributes = Readonly<Record<string, Json | undefined>>
const NONE: Attributes = {}
type Child = Element | undefined | false

/** Attributes and children that are absent are left out. */
export function element(
  tag: string,
  attributes: Attributes = NONE,
  children: readonly Child[] = NO_CHILDREN,
): Element {
  const present = new SmallMap<Json>()
  for (const name in attributes) {
    const value = attributes[name]
    if (value !== undefined) present.add(name, value)
  }
  // A large map has a great many elements: one layout for all, and lists with no room to spare, keep them cheap.
  const kept = children.length === 0 ? [] : children.filter((child) => !!child).slice()
  return { tag, attributes: present, children: kept, place: undefined, owner: undefined }
}

export function ownedBy(owner: Owner, owned: Element): Element {
  owned.owner = owner
  return owned
}

/** An element that is only there to hold children, so is absent without them. */
export function wrapper(tag: string, children: readonly Element[]): Element | undefined {
  return children.length > 0 ? element(tag, NONE, children) : undefined
}

/** Tiled leaves out an attribute that has its usual value. */
export function unless<T>(usual: T, value: T): T | undefined {
  return value === usual ? undefined : value
}

export function childOf(parent: Element | undefined, tag: string): Element | undefined {
  return parent?.children.find((child) => child.tag === tag)
}

export function childrenOf(parent: Element | undefined, tag: string): Element[] {
  return parent?.children.filter((child) => child.tag === tag) ?? []
}

export function layerElementsOf(parent: Element): Element[] {
  return parent.children.filter(({ tag }) => LAYER_TAGS.includes(tag))
}

/** A group comes before the layers in it. */
export function everyLayerIn(parent: Element): Element[] {
  return layerElementsOf(parent).flatMap((layer) => [layer, ...everyLayerIn(layer)])
}

export function objectElementsOf(layers: readonly Element[]): Element[] {
  return NO_CHILDREN.concat(...layers.map((layer) => childrenOf(layer, 'object')))
}

export function descendantsOf(parent: Element, tag: string, found: Element[] = []): Element[] {
  for (const child of parent.children) {
    if (child.tag === tag) found.push(child)
    if (child.children.length > 0) descendantsOf(child, tag, found)
  }
  return found
}

export function isList(value: unknown): value is readonly Json[] {
  return Array.isArray(value)
}

export function isRecord(value: unknown): value is Readonly<Record<string, Json>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
