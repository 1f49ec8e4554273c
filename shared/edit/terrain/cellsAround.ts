import { JOIN_STEPS } from '../../level/blobTiles'
import type { Point } from '../../level/geometry'
import type { Layout } from '../../level/level'
import { cellInLevel, type Topology } from '../../level/neighbours'
import { isStaggered } from '../../level/stagger'
import type { WangType } from '../../level/tileset'
import { cellToLattice, latticeToCell } from '../cells/latticeCells'
import { WANG_PLACES } from '../tilesets/wangMarks'
import { isForHexagons, marksCorners, WANG_TRAITS, wangTypeOf } from '../tilesets/wangTypes'

type Steps = readonly (readonly [x: number, y: number])[]

const SQUARES: Layout = { kind: 'orthogonal' }

/** Lattice steps across a hexagon's sides, clockwise from the top. A plain grid's are those of the Hex view. */
const SIX_STEPS = {
  grid: [1, 2, 4, 5, 6, 0].map((direction) => JOIN_STEPS[direction]!),
  y: [0, 1, 2, 4, 5, 6].map((direction) => JOIN_STEPS[direction]!),
  x: [7, 0, 2, 3, 4, 6].map((direction) => JOIN_STEPS[direction]!),
}

/** The directions in which a hexagon's six neighbours lie. */
const sidesOf = (type: WangType): readonly number[] =>
  WANG_PLACES[wangTypeOf({ cells: WANG_TRAITS[type].cells, marks: 'edge' })]

function hexSteps(layout: Layout, type: WangType): Steps {
  const steps = SIX_STEPS[isStaggered(layout) ? layout.staggerAxis : 'grid']
  const sides = sidesOf(type)
  return JOIN_STEPS.map((_, direction) => steps[sides.indexOf(direction)] ?? [0, 0])
}

/**
 * The cell in each of the eight directions, or `null` outside the level. In the two where a hexagon has no
 * neighbour it is the cell itself. To a set for squares hexagons count as squares, as in Tiled.
 */
export function cellsAround(level: Topology, cell: Point, type: WangType = 'mixed'): (Point | null)[] {
  const bySix = isForHexagons(type)
  const layout = bySix || level.layout.kind === 'staggered' ? level.layout : SQUARES
  const centre = cellToLattice(layout, cell)
  const steps: Steps = bySix ? hexSteps(layout, type) : JOIN_STEPS
  return steps.map(([x, y]) =>
    cellInLevel(level, latticeToCell(layout, { x: centre.x + x, y: centre.y + y })),
  )
}

/** For each place, the directions of the cells that share it, each with that cell's own number for the place. */
export type Sharers = readonly (readonly (readonly [direction: number, place: number])[])[]

export function sharersOf(type: WangType): Sharers {
  return JOIN_STEPS.map((_, place) => {
    const at = (turn: number): number => (place + turn) % 8
    const corner = WANG_PLACES[type].indexOf(place)
    if (isForHexagons(type) && marksCorners(type) && corner >= 0) {
      const [sides, corners] = [sidesOf(type), WANG_PLACES[type]]
      return [
        [sides[corner]!, corners[(corner + 4) % 6]!],
        [sides[(corner + 5) % 6]!, corners[(corner + 2) % 6]!],
      ]
    }
    if (isForHexagons(type) || place % 2 === 0) return [[place, at(4)]]
    return [
      [place, at(4)],
      [at(7), at(2)],
      [at(1), at(6)],
    ]
  })
}
