import type { CellGrid } from '../level/cellGrid'
import { fieldOf, isPlainObject, keysOf, type Fields } from '../plainValues'
import { forEachRepainted } from './cellMeaning'

function sameCells(a: CellGrid, b: CellGrid): boolean {
  let same = true
  forEachRepainted(a, b, () => (same = false))
  return same
}

/** Of what formats keep, only the keys that were added to level JSON are content. */
const contentAt = (fields: Fields, key: string): unknown =>
  key === 'kept' ? fieldOf(fields.kept, 'level') : fieldOf(fields, key)

/** Whether two parts of a level are alike to a designer: how a file spelt them doesn't count. */
export function sameContent(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => sameContent(item, b[i]))
  if (!isPlainObject(a) || !isPlainObject(b)) return false
  if (a.bands && b.bands) return sameCells(a as unknown as CellGrid, b as unknown as CellGrid)
  return keysOf(a, b).every((key) => sameContent(contentAt(a, key), contentAt(b, key)))
}
