import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, ROTATE_HEX_120, type Cell } from '../../level/cell'
import type { Layout } from '../../level/level'
import { isStack } from '../../level/stacks'

export type Turn = 'flipX' | 'flipY' | 'clockwise' | 'anticlockwise'

const HALF_TURN = FLIP_HORIZONTAL | FLIP_VERTICAL

/** Tiled swaps a tile's axes first and mirrors it afterwards, so a quarter turn swaps the mirrorings too. */
function turnSquare(cell: Cell, turn: Turn): number {
  if (turn === 'flipX') return cell ^ FLIP_HORIZONTAL
  if (turn === 'flipY') return cell ^ FLIP_VERTICAL
  const mirroredOneWay = !(cell & FLIP_HORIZONTAL) !== !(cell & FLIP_VERTICAL)
  const transposed = (mirroredOneWay ? cell ^ HALF_TURN : cell) ^ FLIP_DIAGONAL
  return transposed ^ (turn === 'clockwise' ? FLIP_HORIZONTAL : FLIP_VERTICAL)
}

/** A hexagon is mirrored first, then turned by up to two sixths; mirroring both ways adds the other three. */
function turnHexagon(cell: Cell, turn: Turn): number {
  const was = (cell & FLIP_DIAGONAL ? 1 : 0) + (cell & ROTATE_HEX_120 ? 2 : 0)
  const sixths = (6 + { flipX: -was, flipY: -was, clockwise: was + 1, anticlockwise: was - 1 }[turn]) % 6
  const mirror = turn === 'flipX' ? FLIP_HORIZONTAL : turn === 'flipY' ? FLIP_VERTICAL : 0
  const unturned = (cell & ~(FLIP_DIAGONAL | ROTATE_HEX_120)) ^ mirror ^ (sixths >= 3 ? HALF_TURN : 0)
  return unturned | [0, FLIP_DIAGONAL, ROTATE_HEX_120][sixths % 3]!
}

/** Mirrors or turns a tile as it looks now, in Tiled's flip bits. */
export function turnCell(layout: Layout, cell: Cell, turn: Turn): Cell {
  if (!cell) return cell
  // A stack's flips are always a square's, so on hexagons it is only mirrored.
  if (layout.kind === 'hexagonal' && isStack(cell) && turn !== 'flipX' && turn !== 'flipY') return cell
  return (layout.kind === 'hexagonal' ? turnHexagon(cell, turn) : turnSquare(cell, turn)) >>> 0
}
