import { countOf } from '../phrases'
import type { KeptTower } from './keptTower'

/** Gives rows back the length that they had in the file, and whatever lay past the level's right edge. */
export function restoreRaggedRows(
  fullRows: readonly string[],
  ragged: KeptTower['ragged'],
): { rows: string[]; losses: string[] } {
  const rows = [...fullRows]
  if (!ragged) return { rows, losses: [] }
  const { width } = ragged
  const growth = rows.length - ragged.height
  // The bottom row sets the width, so it is always whole.
  const taken = new Set([rows.length - 1])
  const isFree = (y: number): boolean => fullRows[y]?.length === width && !taken.has(y)
  let lost = 0
  for (const { y: oldY, text } of ragged.rows) {
    // After rows were added or removed, one that is unchanged has kept its distance from the top or bottom.
    const isSame = (y: number): boolean => isFree(y) && fullRows[y] === text.slice(0, width).padEnd(width)
    const y = [oldY, oldY + growth].find(isSame) ?? (growth === 0 && isFree(oldY) ? oldY : -1)
    if (y >= 0) {
      taken.add(y)
      let end = width
      while (end > text.length && fullRows[y]![end - 1] === ' ') end--
      rows[y] = fullRows[y]!.slice(0, end) + text.slice(width)
    } else if (text.slice(width).trim()) lost++
  }
  return { rows, losses: lost > 0 ? [`the characters past the right edge of ${countOf(lost, 'row')}`] : [] }
}
