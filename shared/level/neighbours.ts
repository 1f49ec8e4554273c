import { modulo, type Point } from './geometry'
import type { Layout, Level } from './level'
import { isLineShifted, isStaggered } from './stagger'

export type Topology = Pick<Level, 'width' | 'height' | 'wrap' | 'neighbours' | 'layout'>

const steps = (...pairs: [number, number][]): readonly Point[] => pairs.map(([x, y]) => ({ x, y }))
const transposed = (list: readonly Point[]): readonly Point[] => list.map(({ x, y }) => ({ x: y, y: x }))

const SQUARE_STEPS = steps([1, 0], [0, 1], [-1, 0], [0, -1])

/** In the order of the hex view's sides, clockwise from the lower right. */
export const HEX_STEPS = steps([0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1], [1, 0])

/** For rows that are staggered: first an unshifted row's steps, then a shifted row's. */
const DIAMOND_ROWS = [steps([0, -1], [0, 1], [-1, 1], [-1, -1]), steps([1, -1], [1, 1], [0, 1], [0, -1])]
const HEX_ROWS = DIAMOND_ROWS.map((diagonals) => [...diagonals, ...steps([1, 0], [-1, 0])])
const STAGGERED_STEPS = {
  staggered: { y: DIAMOND_ROWS, x: DIAMOND_ROWS.map(transposed) },
  hexagonal: { y: HEX_ROWS, x: HEX_ROWS.map(transposed) },
}

/** The steps from cell (x, y) to the cells that share a side with it. Fill, paths and the check use these. */
export function neighbourSteps({ layout, neighbours }: Topology, x: number, y: number): readonly Point[] {
  if (!isStaggered(layout)) return neighbours === 6 ? HEX_STEPS : SQUARE_STEPS
  const shifted = isLineShifted(layout, layout.staggerAxis === 'x' ? x : y)
  return STAGGERED_STEPS[layout.kind][layout.staggerAxis][shifted ? 1 : 0]!
}

const HEX_ROW_TURN = [0, 4, 1, 2, 5, 3]

/** `neighbourSteps` in their order round the cell, so that opposite sides are half the list apart. */
export function stepsInTurn(level: Topology, x: number, y: number): readonly Point[] {
  const list = neighbourSteps(level, x, y)
  return level.layout.kind === 'hexagonal' ? HEX_ROW_TURN.map((i) => list[i]!) : list
}

export const usualNeighbours = ({ kind }: Layout): 4 | 6 => (kind === 'hexagonal' ? 6 : 4)

/** The level's own cell at a position that may lie across the seam, or `null` outside the level. */
export function cellInLevel(level: Pick<Level, 'width' | 'height' | 'wrap'>, { x, y }: Point): Point | null {
  const column = level.wrap ? modulo(x, level.width) : x
  return column >= 0 && column < level.width && y >= 0 && y < level.height ? { x: column, y } : null
}
