import { parseTree, type Node } from 'jsonc-parser'
import * as z from 'zod/mini'
import type { Level } from '../../level/level'
import { isPlainObject } from '../../plainValues'
import { countOf } from '../phrases'
import type { TowerFields } from './towerSettings'

const space = z.string().check(z.regex(/^[ \t\n]*$/))

const keptTower = z.object({
  /** Every key but `map`. */
  fields: z.custom<TowerFields>(isPlainObject),
  /** The file's text with no rows in `map`, and the whitespace around the rows. */
  layout: z.object({
    text: z.string(),
    beforeRows: space,
    betweenRows: z.string().check(z.regex(/^[ \t\n]*,[ \t\n]*$/)),
    afterRows: space,
  }),
  /** The rows that were shorter or longer than the level was wide, and its size at the time. */
  ragged: z.optional(
    z.object({ width: z.int(), height: z.int(), rows: z.array(z.object({ y: z.int(), text: z.string() })) }),
  ),
})

/** What a tower file holds besides its level, so that it is written back as it was. */
export type KeptTower = z.infer<typeof keptTower>

export const NEW_TOWER: KeptTower = {
  fields: { name: '', color: { wall: '', platform: '', stroke: '' } },
  layout: {
    text: `${JSON.stringify({ name: '', color: { wall: '', platform: '', stroke: '' }, map: [] }, null, 2)}\n`,
    beforeRows: '\n    ',
    betweenRows: ',\n    ',
    afterRows: '\n  ',
  },
}

/** It may have come through another file, so it is checked like any input. */
export function keptTowerOf(level: Level): KeptTower | undefined {
  return z.safeParse(keptTower, level.kept?.tower).data
}

/** Of several, the last: that is the one a game reads. */
export function mapNodeOf(text: string): Node {
  return parseTree(text)!.children!.findLast(({ children }) => children![0]!.value === 'map')!.children![1]!
}

export function layoutOf(fileText: string): KeptTower['layout'] {
  const text = `${fileText.replaceAll(/\r\n?/g, '\n').trim()}\n`
  const map = mapNodeOf(text)
  const rows = map.children!
  const endOf = (node: Node): number => node.offset + node.length
  const beforeRows = text.slice(map.offset + 1, rows[0]!.offset)
  return {
    text: `${text.slice(0, map.offset)}[]${text.slice(endOf(map))}`,
    beforeRows,
    betweenRows: rows[1] ? text.slice(endOf(rows[0]!), rows[1].offset) : `,${beforeRows}`,
    afterRows: text.slice(endOf(rows.at(-1)!), endOf(map) - 1),
  }
}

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
