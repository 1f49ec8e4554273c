import { materialOf } from '../level/builtInTiles'
import { dressedCell } from '../level/dressCells'
import { modulo, type Point } from '../level/geometry'
import type { GridWriter } from '../level/GridWriter'

/**
 * Reshapes the built-in walls and water around a cell, since each side shaped them without seeing the
 * other's. A shape that one of `sides` has among the same neighbours may be hand-picked, so it stays.
 */
export function rejoinAround(
  merged: GridWriter,
  sides: readonly GridWriter[],
  centre: Point,
  wrap: boolean,
): void {
  for (let y = centre.y - 1; y <= centre.y + 1; y++) {
    for (let column = centre.x - 1; column <= centre.x + 1; column++) {
      const x = wrap ? modulo(column, merged.width) : column
      const cell = merged.get(x, y)
      const material = materialOf(cell)
      if (material?.kind !== 'joined') continue
      const shaped = dressedCell(material, merged, x, y, wrap)
      if (shaped === cell) continue
      const isChosen = sides.some(
        (side) => side.get(x, y) === cell && dressedCell(material, side, x, y, wrap) === shaped,
      )
      if (!isChosen) merged.set(x, y, shaped)
    }
  }
}
