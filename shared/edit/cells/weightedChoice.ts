import { tileIdOf, type Cell } from '../../level/cell'
import { hashPosition } from '../../level/dressCells'
import type { Level } from '../../level/level'
import { tilesetOf } from '../../level/tileRoles'

export type CellChooser = (x: number, y: number) => Cell

/** Chooses by position and seed, so that going over a cell twice in one stroke changes nothing. */
export function weightedChoice(
  cells: readonly Cell[],
  weights: readonly number[],
  seed: number,
): CellChooser {
  if (cells.length <= 1) return () => cells[0] ?? 0
  const usable = weights.some((weight) => weight > 0) ? weights : weights.map(() => 1)
  let total = 0
  const limits = usable.map((weight) => (total += Math.max(0, weight)))
  return (x, y) => {
    const roll = (hashPosition(hashPosition(x, y) | 0, seed) / 2 ** 32) * total
    let [low, high] = [0, limits.length - 1]
    while (low < high) {
      const middle = (low + high) >> 1
      if (roll < limits[middle]!) high = middle
      else low = middle + 1
    }
    return cells[low]!
  }
}

export function probabilityOf(level: Pick<Level, 'tilesets'>, cell: Cell): number {
  return tilesetOf(level, cell)?.tiles[tileIdOf(cell)]?.probability ?? 1
}
