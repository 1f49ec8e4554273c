/** Old files give their layers and objects no ids, and badly merged ones give an id twice. */
import type { LevelObject } from '../../level/levelObject'
import { descendantsOf, everyLayerIn, objectElementsOf, type Element, type Syntax } from './document/element'
import type { TiledFile } from './document/TiledFile'
import { factsOf } from './facts'
import { IdPool } from './IdPool'

export const IDS = [0, 2 ** 31 - 1] as const

/** 0 if it has none. */
export const statedId = (file: TiledFile, at: Element): number => file.whole(at, 'id', IDS, 0)

export function idPoolOf(file: TiledFile, members: readonly Element[], statedNext?: number): IdPool {
  return new IdPool(
    members.map((at) => statedId(file, at)),
    statedNext,
  )
}

const trueId = ({ owner }: Element): number | undefined => (owner as Pick<LevelObject, 'id'> | undefined)?.id

/** A stand-in has no spelling, so it states its true id. */
const writtenId = (at: Element): number => (at.inFull ? trueId(at)! : Number(at.attributes.get('id') ?? 0))

/** A merge knows a layer or object by its id, so ids stay unsaid or repeated only while reading would give them again. */
function stateMovedIds(root: Element, members: readonly Element[], counter: string): void {
  const statedNext = Number(root.attributes.get(counter) ?? 1)
  const owned = members.filter(({ owner }) => owner)
  const stated = owned.map(writtenId)
  const pool = new IdPool(stated, statedNext)
  if (owned.every((at, i) => pool.take(stated[i]!) === trueId(at))) return
  for (const at of owned) at.attributes.set('id', trueId(at)!)
  if (root.attributes.has(counter))
    root.attributes.set(
      counter,
      owned.reduce((next, at) => Math.max(next, trueId(at)! + 1), statedNext),
    )
}

function stateReferencedIds(root: Element): void {
  const references = [...descendantsOf(root, 'property'), ...descendantsOf(root, 'item')]
    .filter(({ attributes }) => attributes.get('type') === 'object')
    .map(({ attributes }) => Number(attributes.get('value')))
  const referenced = new Set(references)
  if (referenced.size === 0) return
  for (const object of descendantsOf(root, 'object')) {
    const id = trueId(object)
    if (id && referenced.has(id)) object.attributes.set('id', id)
  }
}

/** What a file in the other syntax had for an attribute that is still as Belfry read it. */
function statedBefore(at: Element, name: string, to: Syntax): number | undefined {
  const { syntax, spelling } = factsOf(at.owner ?? {})
  const respelled = syntax === to ? undefined : spelling?.respelled?.find((each) => each.name === name)
  return (
    (respelled && Number(respelled.ours) === at.attributes.get(name) && Number(respelled.theirs)) || undefined
  )
}

/** A game may go by an id that is stated twice, so unlike other spellings it holds in the other syntax too. */
function restateRepeatedIds(members: readonly Element[], to: Syntax): void {
  for (const at of members) {
    const id = statedBefore(at, 'id', to)
    if (id) at.attributes.set('id', id)
  }
}

function restateCounter(root: Element, members: readonly Element[], counter: string, to: Syntax): void {
  const next = statedBefore(root, counter, to)
  if (next && members.every(({ attributes }) => Number(attributes.get('id')) < next))
    root.attributes.set(counter, next)
}

/** A map that had no ids is saved without them, unless a property now refers to one or they would change. */
export function stateNeededIds(root: Element, to: Syntax): void {
  const layers = everyLayerIn(root)
  const objects = objectElementsOf(layers)
  restateRepeatedIds(layers.concat(descendantsOf(root, 'object')), to)
  stateReferencedIds(root)
  restateCounter(root, layers, 'nextlayerid', to)
  restateCounter(root, objects, 'nextobjectid', to)
  stateMovedIds(root, layers, 'nextlayerid')
  stateMovedIds(root, objects, 'nextobjectid')
}
