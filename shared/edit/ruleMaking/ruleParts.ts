/** Edits of one rule's pattern and tiles. */
import { tileIdOf, type Cell } from '../../level/cell'
import type { Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import type { CellTest, Condition, Rule, RuleTile } from '../../level/rules'
import { placeOfTile } from '../../level/sheetIds'
import { tilesetOf } from '../../level/tileRoles'
import { sameJson } from '../../plainValues'

/** What a new rule says. The rest takes the defaults. */
export type RuleDraft = Partial<Omit<Rule, 'id'>>

export const CENTRE: Point = { x: 0, y: 0 }

export function testOf(condition: Condition, { x, y }: Point, not = false): CellTest {
  return { ...condition, x, y, not }
}

export function testsAt({ pattern }: Pick<Rule, 'pattern'>, { x, y }: Point): CellTest[] {
  return pattern.filter((test) => test.x === x && test.y === y)
}

/** A cell has one test of what it holds, and one of its height. Asking for the same again takes it away. */
export function withTestToggled(rule: Rule, test: CellTest): Rule {
  const rivals = testsAt(rule, test).filter(({ kind }) => (kind === 'height') === (test.kind === 'height'))
  const others = rule.pattern.filter((each) => !rivals.includes(each))
  return { ...rule, pattern: rivals.some((rival) => sameJson(rival, test)) ? others : [...others, test] }
}

export function withPatternSize(rule: Rule, size: number): Rule {
  const isInside = ({ x, y }: Point): boolean => Math.max(Math.abs(x), Math.abs(y)) <= size >> 1
  return { ...rule, size, pattern: rule.pattern.filter(isInside) }
}

/** The smallest size that holds a pattern, with a ring to add to. */
export function sizeOfPattern(pattern: readonly Point[]): number {
  return 1 + 2 * Math.max(1, ...pattern.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]))
}

export function ruleTile(cell: Cell, column = 0, row = 0): RuleTile {
  return { cell, column, row, opaque: false }
}

/** A block of a sheet is one stamp, or as many choices as it has tiles. */
export function choicesOfBlock(rows: readonly (readonly Cell[])[], stamp: boolean): RuleTile[][] {
  const tiles = rows.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (cell ? [stamp ? ruleTile(cell, column, row) : ruleTile(cell)] : [])),
  )
  if (tiles.length === 0) return []
  return stamp ? [tiles] : tiles.map((tile) => [tile])
}

/** The same tiles the other way: a stamp falls into choices, and choices join as they lie on their sheet. */
export function choicesAsStamp(
  level: Pick<Level, 'tilesets'>,
  { choices }: Rule,
  stamp: boolean,
): RuleTile[][] {
  const tiles = [...new Map(choices.flat().map((tile) => [tile.cell, tile])).values()]
  if (!stamp || tiles.length === 0) return tiles.map((tile) => [{ ...tile, column: 0, row: 0 }])
  return [
    tiles.map((tile, index) => {
      const sheet = tilesetOf(level, tile.cell)?.sheet
      const { x, y } = sheet ? placeOfTile(sheet, tileIdOf(tile.cell)) : { x: index, y: 0 }
      return { ...tile, column: x, row: y }
    }),
  ]
}
