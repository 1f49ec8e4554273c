import { JOIN_STEPS } from '../../level/blobTiles'
import type { Point } from '../../level/geometry'
import { cellInLevel, type Topology } from '../../level/neighbours'
import { cellToLattice, latticeToCell } from '../cells/latticeCells'

/** The cell beyond each place of a Wang id, or `null` outside the level. As in Tiled, hexagons count as squares. */
export function cellsAround(level: Topology, cell: Point): (Point | null)[] {
  const layout = level.layout.kind === 'staggered' ? level.layout : ({ kind: 'orthogonal' } as const)
  const centre = cellToLattice(layout, cell)
  return JOIN_STEPS.map(([x, y]) =>
    cellInLevel(level, latticeToCell(layout, { x: centre.x + x, y: centre.y + y })),
  )
}

/** For each place, the directions of the cells that share it, each with that cell's own number for the place. */
export const SHARERS: readonly (readonly (readonly [direction: number, place: number])[])[] = JOIN_STEPS.map(
  (_, place) => {
    const at = (turn: number): number => (place + turn) % 8
    if (place % 2 === 0) return [[place, at(4)]]
    return [
      [place, at(4)],
      [at(7), at(2)],
      [at(1), at(6)],
    ]
  },
)
