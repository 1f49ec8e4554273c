import { JOIN_STEPS } from '../../level/blobTiles'
import type { Point } from '../../level/geometry'
import { neighbourSteps, type Topology } from '../../level/neighbours'
import { cellToLattice, latticeToCell } from './latticeCells'

const SIDES_AND_CORNERS = JOIN_STEPS.map(([x, y]) => ({ x, y }))

/** How many steps a distance takes, given the diagonals that are steps themselves. */
function stepCounter(steps: readonly Point[]): (x: number, y: number) => number {
  const diagonals = new Set(steps.map(({ x, y }) => x * y))
  return (x, y) =>
    diagonals.has(Math.sign(x * y)) ? Math.max(Math.abs(x), Math.abs(y)) : Math.abs(x) + Math.abs(y)
}

/**
 * The cells from one to another, each sharing a side with the last. `thin` lets four-sided cells touch by their
 * corners instead. Either end may lie outside the level.
 */
export function cellLine(topology: Topology, from: Point, to: Point, { thin = false } = {}): Point[] {
  const { layout } = topology
  const sides = neighbourSteps(topology, 0, 0).map((step) => cellToLattice(layout, step))
  const steps = thin && sides.length === 4 ? SIDES_AND_CORNERS : sides
  const countSteps = stepCounter(steps)
  const [start, end] = [cellToLattice(layout, from), cellToLattice(layout, to)]
  const stray = ({ x, y }: Point): number =>
    Math.abs((x - start.x) * (end.y - start.y) - (y - start.y) * (end.x - start.x))
  const line = [start]
  for (let left = countSteps(end.x - start.x, end.y - start.y); left > 0; left--) {
    const last = line.at(-1)!
    const nearer = steps
      .map(({ x, y }) => ({ x: last.x + x, y: last.y + y }))
      .filter(({ x, y }) => countSteps(end.x - x, end.y - y) < left)
    line.push(nearer.reduce((best, next) => (stray(next) < stray(best) ? next : best)))
  }
  return line.map((point) => latticeToCell(layout, point))
}
