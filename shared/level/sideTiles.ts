import { makeCell, slotOf, tileIdOf, type Cell } from './cell'
import { isFlat } from './heights'
import type { Level } from './level'
import { tilesetOf } from './tileRoles'

/** The tile that is laid on the cliffs under a tile, if the designer chose one: its own, or else the level's. */
export function sideTileOf(level: Pick<Level, 'tilesets' | 'cliffTile'>, cell: Cell): Cell | undefined {
  const side = tilesetOf(level, cell)?.tiles[tileIdOf(cell)]?.side
  return side === undefined ? level.cliffTile || undefined : makeCell(slotOf(cell), side)
}

/** The tiles that may show on a level's cliffs, given those on its ground. */
export function sideTilesOf(level: Level, cells: Iterable<Cell>): Cell[] {
  if (isFlat(level)) return []
  return [...new Set([0, ...cells].flatMap((cell) => sideTileOf(level, cell) ?? []))]
}
