/** Old files give their layers and objects no ids. */
import type { LevelObject } from '../../level/levelObject'
import { IdPool } from '../IdPool'
import { childrenOf, descendantsOf, everyLayerIn, type Element } from './document/element'
import type { TiledFile } from './document/TiledFile'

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

/** A merge knows a layer or object by its id, so ids stay unsaid only while reading would give them again. */
function stateMovedIds(members: readonly Element[], statedNext: unknown): void {
  const owned = members.filter(({ owner }) => owner)
  if (owned.every(({ attributes }) => attributes.has('id'))) return
  const stated = owned.map(({ attributes }) => Number(attributes.get('id') ?? 0))
  const pool = new IdPool(stated, Number(statedNext ?? 1))
  if (owned.every((at, i) => pool.take(stated[i]!) === trueId(at))) return
  for (const at of owned) at.attributes.set('id', trueId(at)!)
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

/** A map that had no ids is saved without them, unless a property now refers to one or they would change. */
export function stateNeededIds(root: Element): void {
  const layers = everyLayerIn(root)
  const objects = layers.flatMap((layer) => childrenOf(layer, 'object'))
  stateReferencedIds(root)
  stateMovedIds(layers, root.attributes.get('nextlayerid'))
  stateMovedIds(objects, root.attributes.get('nextobjectid'))
}
