/** A pattern counts in lattice steps, which mean the same in every row of a staggered layout. */
import type { Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { isStaggered, staggerMetrics } from '../../level/stagger'
import { cellToLattice, latticeToCell } from '../cells/latticeCells'
import { latticeTurn, type CellShape } from '../cells/latticeTurns'

export const MIRROR_X = 1
export const MIRROR_Y = 2

/** The cell that a test at `step` looks at. It may lie outside the level, or across its seam. */
export function patternCell({ layout }: Pick<Level, 'layout'>, centre: Point, step: Point): Point {
  const from = cellToLattice(layout, centre)
  return latticeToCell(layout, { x: from.x + step.x, y: from.y + step.y })
}

/** Mirrors a step as a tile's art is mirrored: left for right, or top for bottom, in the level's own layout. */
export function mirroredStep(shape: CellShape, step: Point, mirror: number): Point {
  let { x, y } = step
  const isDiamond = shape.layout.kind === 'isometric' && shape.neighbours === 4
  if (mirror & MIRROR_X) ({ x, y } = isDiamond ? { x: y, y: x } : latticeTurn(shape, 'flipX')({ x, y }))
  if (mirror & MIRROR_Y) ({ x, y } = isDiamond ? { x: -y, y: -x } : latticeTurn(shape, 'flipY')({ x, y }))
  return { x, y }
}

/** How far some lattice steps go, in the pixels of the level's own picture. */
export function stepInPixels(
  { layout, tileWidth, tileHeight }: Pick<Level, 'layout' | 'tileWidth' | 'tileHeight'>,
  { x, y }: Point,
): Point {
  if (layout.kind === 'orthogonal') return { x: x * tileWidth, y: y * tileHeight }
  if (!isStaggered(layout)) return { x: ((x - y) * tileWidth) / 2, y: ((x + y) * tileHeight) / 2 }
  const { alongX, step, width, height } = staggerMetrics(layout, tileWidth, tileHeight)
  return { x: (x - y) * (alongX ? step : width / 2), y: (x + y) * (alongX ? height / 2 : step) }
}
