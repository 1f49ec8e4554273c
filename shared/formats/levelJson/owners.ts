import type { JsonObject } from '../document/document'
import { isPlainObject } from '../json/isPlainObject'

/** The keys that lead to everything that has properties. */
export const OWNER_LISTS: readonly string[] = [
  'layers',
  'objects',
  'tilesets',
  'tiles',
  'collision',
  'wangSets',
  'colors',
  'objectTypes',
]

/** A copy of a document in which each thing that has properties has been changed. */
export function mapOwners(owner: JsonObject, change: (owner: JsonObject) => JsonObject): JsonObject {
  const changed = { ...change(owner) }
  for (const key of OWNER_LISTS) {
    const items = changed[key]
    if (Array.isArray(items))
      changed[key] = items.map((item) => (isPlainObject(item) ? mapOwners(item, change) : item))
  }
  return changed
}
