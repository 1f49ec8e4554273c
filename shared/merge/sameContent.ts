import type { CellGrid } from '../level/cellGrid'
import { forEachRepainted } from './cellMeaning'

export type Fields = Readonly<Record<string, unknown>>

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const fieldOf = (fields: unknown, key: string): unknown =>
  isFields(fields) && Object.hasOwn(fields, key) ? fields[key] : undefined

export const keysOf = (...all: Fields[]): string[] => [
  ...new Set(all.flatMap((fields) => Object.keys(fields))),
]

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
  if (!isFields(a) || !isFields(b)) return false
  if (a.bands && b.bands) return sameCells(a as unknown as CellGrid, b as unknown as CellGrid)
  return keysOf(a, b).every((key) => sameContent(contentAt(a, key), contentAt(b, key)))
}
