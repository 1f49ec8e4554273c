import { isPlainObject } from '../../plainValues'
import type { JsonObject } from '../document/document'

/** By the list that a thing lies in, its own lists of things that have properties. */
const LISTS_WITHIN: Readonly<Record<string, readonly string[]>> = {
  tilesets: ['tiles', 'wangSets'],
  tiles: ['collision'],
  wangSets: ['colors'],
}

/** The keys that lead to everything that has properties. */
export const OWNER_LISTS: readonly string[] = [
  'layers',
  'objects',
  'tilesets',
  'objectTypes',
  ...Object.values(LISTS_WITHIN).flat(),
]

/** Anywhere else, a key of one of these names is a game's own. */
function listsOf({ type }: JsonObject, keys: readonly PropertyKey[]): readonly string[] {
  if (keys.length === 0) return ['layers', 'tilesets', 'objectTypes']
  const list = String(keys.at(-2))
  if (list === 'layers') return type === 'group' ? ['layers'] : type === 'objects' ? ['objects'] : []
  return type === 'built-in' ? [] : (LISTS_WITHIN[list] ?? [])
}

/** A copy of a document in which each thing that has properties has been changed. `keys` lead to it. */
export function mapOwners(
  owner: JsonObject,
  change: (owner: JsonObject, keys: readonly PropertyKey[]) => JsonObject,
  keys: readonly PropertyKey[] = [],
): JsonObject {
  const changed = { ...change(owner, keys) }
  for (const key of listsOf(owner, keys)) {
    const items = changed[key]
    if (!Array.isArray(items)) continue
    changed[key] = items.map((item, i) =>
      isPlainObject(item) ? mapOwners(item, change, [...keys, key, i]) : item,
    )
  }
  return changed
}
