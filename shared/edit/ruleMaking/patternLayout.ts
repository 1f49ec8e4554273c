/** Where a pattern's cells lie around its centre, in units of the distance between neighbours. */
import type { Point } from '../../level/geometry'
import { isHexBoard, type CellShape } from '../cells/latticeTurns'

export type PatternCellShape = 'square' | 'diamond' | 'pointy' | 'flat'

const HEX_ROW = Math.sqrt(3) / 2

export function patternCellShape(shape: CellShape): PatternCellShape {
  const { layout } = shape
  if (layout.kind === 'hexagonal') return layout.staggerAxis === 'x' ? 'flat' : 'pointy'
  if (isHexBoard(shape)) return 'pointy'
  return layout.kind === 'orthogonal' ? 'square' : 'diamond'
}

export function placeOfStep(shape: CellShape, { x, y }: Point): Point {
  if (isHexBoard(shape)) return { x: x + y / 2, y: y * HEX_ROW }
  return {
    square: { x, y },
    diamond: { x: (x - y) * Math.SQRT1_2, y: (x + y) * Math.SQRT1_2 },
    pointy: { x: (x - y) / 2, y: (x + y) * HEX_ROW },
    flat: { x: (x - y) * HEX_ROW, y: (x + y) / 2 },
  }[patternCellShape(shape)]
}

export const hasHexagons = (shape: CellShape): boolean => ['pointy', 'flat'].includes(patternCellShape(shape))

/** How many rings of cells out from the centre a step lies. */
export function ringOfStep(shape: CellShape, { x, y }: Point): number {
  const across = !hasHexagons(shape) ? 0 : patternCellShape(shape) === 'flat' ? x - y : x + y
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(across))
}

/** The steps of a pattern with `rings` around its centre, row by row. */
export function stepsWithin(shape: CellShape, rings: number): Point[] {
  const line = Array.from({ length: 2 * rings + 1 }, (_, i) => i - rings)
  return line.flatMap((y) => line.map((x) => ({ x, y }))).filter((step) => ringOfStep(shape, step) <= rings)
}

/** The neighbour that lies most nearly in a direction, as the level is seen. */
export function stepToward(shape: CellShape, direction: Point): Point {
  const nearness = (step: Point): number => {
    const { x, y } = placeOfStep(shape, step)
    return (x * direction.x + y * direction.y) / (Math.hypot(x, y) || Infinity)
  }
  return stepsWithin(shape, 1).toSorted((a, b) => nearness(b) - nearness(a))[0]!
}
