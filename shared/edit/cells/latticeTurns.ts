/** The mirrorings and turns that keep neighbours together, in the coordinates of `latticeCells`. */
import type { Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { isStaggered } from '../../level/stagger'
import type { Turn } from './turnCell'

export type CellShape = Pick<Level, 'layout' | 'neighbours'>

export interface Mirror {
  /** The shortest step at right angles to the mirror line. */
  readonly across: Point
  /** How far across a point lies, in halves of that step. */
  depthOf(point: Point): number
}

export interface Mirrors {
  readonly flipX: Mirror
  readonly flipY: Mirror
}

type Rotations = Record<'clockwise' | 'anticlockwise', (point: Point) => Point>

const SQUARE_MIRRORS: Mirrors = {
  flipX: { across: { x: 1, y: 0 }, depthOf: ({ x }) => 2 * x },
  flipY: { across: { x: 0, y: 1 }, depthOf: ({ y }) => 2 * y },
}

/** Each row of a hex board starts half a cell further along than the last. These keep rows as rows. */
const BOARD_MIRRORS: Mirrors = {
  flipX: { across: { x: 1, y: 0 }, depthOf: ({ x, y }) => 2 * x + y },
  flipY: { across: { x: -1, y: 2 }, depthOf: ({ y }) => y },
}

const SWAP_AXES: Mirror = { across: { x: 1, y: -1 }, depthOf: ({ x, y }) => x - y }
const SWAP_AND_REVERSE_AXES: Mirror = { across: { x: 1, y: 1 }, depthOf: ({ x, y }) => x + y }

const STAGGERED_MIRRORS: Mirrors = { flipX: SWAP_AXES, flipY: SWAP_AND_REVERSE_AXES }

/** A hex board with equal sides is a rhombus, whose short diagonal stands upright in the hex view. */
export const RHOMBUS_MIRRORS: Mirrors = { flipX: SWAP_AND_REVERSE_AXES, flipY: SWAP_AXES }

const QUARTER_TURNS: Rotations = {
  clockwise: ({ x, y }) => ({ x: -y, y: x }),
  anticlockwise: ({ x, y }) => ({ x: y, y: -x }),
}

/** For hexagons whose axes are 60° apart. */
const SIXTH_TURNS: Rotations = {
  clockwise: ({ x, y }) => ({ x: -y, y: x + y }),
  anticlockwise: ({ x, y }) => ({ x: x + y, y: -x }),
}

/** For hexagons in staggered columns, whose axes are 120° apart. */
const WIDE_SIXTH_TURNS: Rotations = {
  clockwise: ({ x, y }) => ({ x: x - y, y: x }),
  anticlockwise: ({ x, y }) => ({ x: y, y: y - x }),
}

/** Six neighbours a cell, on a grid that isn't staggered. */
export function isHexBoard({ layout, neighbours }: CellShape): boolean {
  return neighbours === 6 && !isStaggered(layout)
}

export function mirrorsOf(shape: CellShape): Mirrors {
  if (isStaggered(shape.layout)) return STAGGERED_MIRRORS
  return isHexBoard(shape) ? BOARD_MIRRORS : SQUARE_MIRRORS
}

function rotationsOf(shape: CellShape): Rotations {
  const { layout } = shape
  if (layout.kind === 'hexagonal') return layout.staggerAxis === 'x' ? WIDE_SIXTH_TURNS : SIXTH_TURNS
  return isHexBoard(shape) ? SIXTH_TURNS : QUARTER_TURNS
}

/** `line` is the depth of the mirror line, a whole number. */
export function reflect(mirror: Mirror, point: Point, line = 0): Point {
  const steps = line - mirror.depthOf(point)
  return { x: point.x + steps * mirror.across.x, y: point.y + steps * mirror.across.y }
}

/** Mirrors or turns about the lattice's origin. */
export function latticeTurn(shape: CellShape, turn: Turn): (point: Point) => Point {
  if (turn === 'clockwise' || turn === 'anticlockwise') return rotationsOf(shape)[turn]
  const mirror = mirrorsOf(shape)[turn]
  return (point) => reflect(mirror, point)
}
