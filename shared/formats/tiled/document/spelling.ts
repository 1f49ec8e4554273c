/**
 * What makes saving lossless. After reading, each part of the level is described again as Belfry would
 * write it, and whatever the file had differently is kept as that part's spelling: unknown attributes and
 * children, their order, and values written another way. Writing puts it back wherever it still applies.
 */
import type { Json } from '../../../level/property'
import { sameItems } from '../../../plainValues'
import { exactJson } from '../../json/exactJson'
import { inFull, LAYER_TAGS, type Element, type Syntax } from './element'
import { SmallMap } from './SmallMap'
import { jsonValue, xmlValue } from './values'

export type Stored = {
  readonly tag: string
  readonly attributes: readonly (readonly [string, Json])[]
  readonly children: readonly Stored[]
}

export type Spelling = {
  /** Attributes that Belfry wouldn't write. */
  readonly extra?: readonly (readonly [name: string, value: Json])[]
  /** While Belfry would still write `ours`, the file gets `theirs`, or no attribute if it had none. */
  readonly respelled?: readonly { readonly name: string; readonly ours: Json; readonly theirs?: Json }[]
  readonly attributeOrder?: readonly string[]
  readonly tagOrder?: readonly string[]
  /** The ids of tiles that weren't in ascending order. Tiled shows a collection's as they are stored. */
  readonly tileOrder?: readonly number[]
  /** The spellings of children that have no owner of their own. */
  readonly parts?: readonly (readonly [key: string, Spelling])[]
  /** Children that Belfry wouldn't write. */
  readonly strangers?: readonly (readonly [index: number, Stored])[]
}

const IDENTIFYING = ['firstgid', 'tileid', 'name']
const REPEATING = ['frame', '#comment', '#text']

function same(a: Json | undefined, b: Json | undefined): boolean {
  return a === b || (typeof a === 'object' && b !== undefined && exactJson(a) === exactJson(b))
}

function spell(name: string, value: Json, syntax: Syntax): Json {
  return syntax === 'xml' ? (xmlValue(name, value) ?? '') : value
}

function store(stranger: Element): Stored {
  const { tag, attributes, children } = inFull(stranger)
  return { tag, attributes: [...attributes], children: children.map(store) }
}

function revive({ tag, attributes, children }: Stored, retype: boolean): Element {
  const revived = {
    tag,
    attributes: new Map(attributes),
    children: children.map((each) => revive(each, retype)),
  }
  if (retype)
    for (const [name, value] of attributes) revived.attributes.set(name, jsonValue(revived, name, value))
  return revived
}

function identityOf(at: Element): string {
  const { tag, attributes } = inFull(at)
  const name = tag === 'tile' ? 'id' : IDENTIFYING.find((each) => attributes.has(each))
  return name && tag !== 'frame' ? `${tag} ${xmlValue(name, attributes.get(name) ?? '')}` : tag
}

const NO_SIBLINGS = new Map<string, Element>()

/** Keys that tell siblings apart, and stay the same when others come and go. */
function byKey(siblings: readonly Element[]): Map<string, Element> {
  if (siblings.length === 0) return NO_SIBLINGS
  if (siblings.length === 1) return new SmallMap([`${identityOf(siblings[0]!)}#0`], [siblings[0]!])
  const counts = new Map<string, number>()
  return new Map(
    siblings.map((sibling) => {
      const identity = identityOf(sibling)
      const count = counts.get(identity) ?? 0
      counts.set(identity, count + 1)
      return [`${identity}#${count}`, sibling]
    }),
  )
}

const TILE_ID_NAMES = new Map([
  ['tile', 'id'],
  ['wangtile', 'tileid'],
])
const isTile = ({ tag }: Element): boolean => TILE_ID_NAMES.has(tag)
const tileIdOf = ({ tag, attributes }: Element): number => Number(attributes.get(TILE_ID_NAMES.get(tag)!))

function unusualTileOrder({ children }: Element): number[] | undefined {
  const ids = children.filter(isTile).map(tileIdOf)
  return ids.some((id, i) => id < ids[i - 1]!) ? ids.filter(Number.isInteger) : undefined
}

/** New tiles come last. */
function orderTiles(parent: Element, order: readonly number[]): void {
  const places = new Map(order.map((id, place) => [id, place]))
  const placeOf = (tile: Element): number => places.get(tileIdOf(tile)) ?? order.length
  const tiles = parent.children.filter(isTile).toSorted((a, b) => placeOf(a) - placeOf(b))
  let next = 0
  parent.children = parent.children.map((child) => (isTile(child) ? tiles[next++]! : child))
}

const rankOf = ({ tag }: Element): string => (LAYER_TAGS.includes(tag) ? 'layer' : tag)
const ranksOf = (siblings: readonly Element[]): string[] =>
  siblings.length < 2 ? siblings.map(rankOf) : [...new Set(siblings.map(rankOf))]

/** `names` in the given order. One that the order doesn't mention follows the name that it follows now. */
function arrange(names: readonly string[], order: readonly string[]): string[] {
  const present = new Set(names)
  const arranged = order.filter((name) => present.has(name))
  const placed = new Set(arranged)
  names.forEach((name, i) => {
    if (!placed.has(name)) arranged.splice(i === 0 ? 0 : arranged.indexOf(names[i - 1]!) + 1, 0, name)
  })
  return arranged
}

function sameAttributes(theirs: Element, ours: Element, syntax: Syntax): boolean {
  if (theirs.attributes.size !== ours.attributes.size) return false
  const names = theirs.attributes.keys()
  for (const name of ours.attributes.keys()) {
    if (syntax === 'xml' && names.next().value !== name) return false
    if (spell(name, ours.attributes.get(name)!, syntax) !== theirs.attributes.get(name)) return false
  }
  return true
}

/** True of most of a large map's objects and properties, and quick to tell. `skipsOwned` leaves out such children. */
export function isPlainCopy(theirs: Element, ours: Element, syntax: Syntax, skipsOwned = false): boolean {
  if (theirs.children.length !== ours.children.length || !sameAttributes(theirs, ours, syntax)) return false
  for (let i = 0; i < theirs.children.length; i++) {
    const child = theirs.children[i]!
    const twin = ours.children[i]!
    if (child.tag !== twin.tag) return false
    if (child.owner && (skipsOwned || twin.inFull)) continue
    if (child.owner !== twin.owner || !isPlainCopy(child, twin, syntax, skipsOwned)) return false
  }
  return true
}

/** How `theirs` differs from `ours`, leaving out the children that have owners of their own. */
export function spellingOf(theirs: Element, ours: Element, syntax: Syntax): Spelling | undefined {
  const tileOrder = ours.children.some(isTile) ? unusualTileOrder(theirs) : undefined
  if (!tileOrder && isPlainCopy(theirs, ours, syntax, true)) return undefined
  const extra: [string, Json][] = []
  theirs.attributes.forEach((value, name) => ours.attributes.has(name) || extra.push([name, value]))
  const respelled: { name: string; ours: Json; theirs?: Json }[] = []
  ours.attributes.forEach((value, name) => {
    const spelled = spell(name, value, syntax)
    const given = theirs.attributes.get(name)
    // Tilesets whose ranges collide are renumbered, and so are the gids, which the old start would no longer fit.
    if (same(spelled, given) || (name === 'firstgid' && Number(given) !== value)) return
    respelled.push({ name, ours: spelled, ...(given !== undefined && { theirs: given }) })
  })
  const parts: [string, Spelling][] = []
  const unmatched = new Set<Element>()
  const counterparts = byKey(ours.children.filter(({ owner }) => !owner))
  for (const [key, child] of byKey(theirs.children.filter(({ owner }) => !owner))) {
    const counterpart = counterparts.get(key)
    const part = counterpart && spellingOf(child, counterpart, syntax)
    if (part) parts.push([key, part])
    if (!counterpart) unmatched.add(child)
  }
  const strangers = theirs.children.flatMap((child, i) =>
    unmatched.has(child) ? [[i, store(child)] as const] : [],
  )
  const attributeOrder = [...theirs.attributes.keys()]
  const tagOrder = ranksOf(theirs.children.filter((child) => !unmatched.has(child)))
  const differs = (order: string[], usual: string[]): boolean =>
    syntax === 'xml' && !sameItems(order, usual) && !sameItems(arrange(usual, order), usual)
  const spelling = {
    ...(extra.length > 0 && { extra }),
    ...(respelled.length > 0 && { respelled }),
    ...((differs(attributeOrder, [...ours.attributes.keys()]) || (syntax === 'xml' && extra.length > 0)) && {
      attributeOrder,
    }),
    ...(differs(tagOrder, ranksOf(ours.children)) && { tagOrder }),
    ...(tileOrder && { tileOrder }),
    ...(parts.length > 0 && { parts }),
    ...(strangers.length > 0 && { strangers }),
  }
  return Object.keys(spelling).length > 0 ? spelling : undefined
}

/** A stranger gives way to a child that Belfry now writes in its stead, but hands over its own children. */
function admit(parent: Element, strangers: readonly (readonly [number, Element])[]): void {
  const written = new Map(parent.children.map((child) => [identityOf(child), child]))
  for (const [index, stranger] of strangers) {
    const twin = REPEATING.includes(stranger.tag) ? undefined : written.get(identityOf(stranger))
    if (!twin) parent.children.splice(index, 0, stranger)
    else admit(twin, [...stranger.children.entries()])
  }
}

/** Mere spellings hold only in the syntax that they came from; what Belfry doesn't know goes into either. */
export function applySpelling(ours: Element, spelling: Spelling, from: Syntax, to: Syntax): void {
  const { attributes } = ours
  const retype = from === 'xml' && to === 'json'
  for (const [name, value] of spelling.extra ?? []) {
    if (!attributes.has(name)) attributes.set(name, retype ? jsonValue(ours, name, value) : value)
  }
  const children = spelling.parts && byKey(ours.children.filter(({ owner }) => !owner))
  for (const [key, part] of spelling.parts ?? []) {
    if (children!.has(key)) applySpelling(children!.get(key)!, part, from, to)
  }
  if (spelling.tileOrder) orderTiles(ours, spelling.tileOrder)
  if (from === to) {
    for (const { name, ours: was, theirs } of spelling.respelled ?? []) {
      if (!attributes.has(name) || !same(spell(name, attributes.get(name)!, to), was)) continue
      if (theirs === undefined) attributes.delete(name)
      else attributes.set(name, theirs)
    }
    if (spelling.attributeOrder) {
      const names = arrange([...attributes.keys()], spelling.attributeOrder)
      ours.attributes = new Map(names.map((name) => [name, attributes.get(name)!]))
    }
    if (spelling.tagOrder) {
      const ranks = arrange(ranksOf(ours.children), spelling.tagOrder)
      ours.children.sort((a, b) => ranks.indexOf(rankOf(a)) - ranks.indexOf(rankOf(b)))
    }
  }
  if (!spelling.strangers) return
  admit(
    ours,
    spelling.strangers.map(([index, stranger]) => [index, revive(stranger, retype)]),
  )
}
