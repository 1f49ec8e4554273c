/** A staggered layout's cells, numbered along its diagonals so that a step means the same everywhere. */
import type { Point } from '../../level/geometry'
import type { Layout } from '../../level/level'
import { isLineShifted, isStaggered } from '../../level/stagger'

/** x runs to the lower right and y to the lower left. Other layouts are lattices already. */
export function cellToLattice(layout: Layout, cell: Point): Point {
  if (!isStaggered(layout)) return cell
  const line = cell[layout.staggerAxis]
  const shift = Number(isLineShifted(layout, line)) - Number(isLineShifted(layout, 0))
  const [x, y] = layout.staggerAxis === 'y' ? [2 * cell.x + shift, line] : [line, 2 * cell.y + shift]
  return { x: (x + y) / 2, y: (y - x) / 2 }
}

export function latticeToCell(layout: Layout, point: Point): Point {
  if (!isStaggered(layout)) return point
  const [x, y] = [point.x - point.y, point.x + point.y]
  const line = layout.staggerAxis === 'y' ? y : x
  const shift = Number(isLineShifted(layout, line)) - Number(isLineShifted(layout, 0))
  return layout.staggerAxis === 'y' ? { x: (x - shift) / 2, y } : { x, y: (y - shift) / 2 }
}

/** A block of staggered cells keeps its shape only when it moves an even number of lines. */
export function keepingShape(layout: Layout, from: Point, to: Point): Point {
  if (!isStaggered(layout)) return to
  const axis = layout.staggerAxis
  return { ...to, [axis]: to[axis] - ((to[axis] - from[axis]) % 2) }
}
