/** Questions about the pieces in a box. They are asked at every step near a shape, so they make nothing new. */
import { ROLE_BIT } from '../../level/role'
import { SHAPED } from '../shapes/levelShapes'
import { bottomOver, topOver, type Piece } from '../shapes/pieces'
import { CELL, CELL_SHIFT } from './tuning'

/** Rows count up from the ground here. */
export interface PieceSource {
  bitsAt(column: number, row: number): number
  piecesAt(column: number, row: number): readonly Piece[]
}

/** Whether any cell in a box has a piece that feet could meet. */
export function hasGroundPiece(
  source: PieceSource,
  left: number,
  bottom: number,
  right: number,
  top: number,
): boolean {
  for (let column = left >> CELL_SHIFT; column <= (right - 1) >> CELL_SHIFT; column++) {
    for (let row = bottom >> CELL_SHIFT; row <= top >> CELL_SHIFT; row++) {
      if (!(source.bitsAt(column, row) & SHAPED)) continue
      const pieces = source.piecesAt(column, row)
      for (let i = 0; i < pieces.length; i++) if (pieces[i]!.role !== ROLE_BIT.hazard) return true
    }
  }
  return false
}

export function meetsPiece(
  source: PieceSource,
  left: number,
  bottom: number,
  right: number,
  top: number,
  role: number,
): boolean {
  for (let column = left >> CELL_SHIFT; column <= (right - 1) >> CELL_SHIFT; column++) {
    const from = left - column * CELL
    const to = right - column * CELL
    for (let row = bottom >> CELL_SHIFT; row <= top >> CELL_SHIFT; row++) {
      if (!(source.bitsAt(column, row) & SHAPED)) continue
      const pieces = source.piecesAt(column, row)
      for (let i = 0; i < pieces.length; i++) {
        const piece = pieces[i]!
        if (piece.role !== role || piece.left >= to || piece.right <= from) continue
        if (topOver(piece, from, to) > bottom && bottomOver(piece, from, to) <= top) return true
      }
    }
  }
  return false
}

/** The highest top that can be stood on, from `bottom` to `top`; one less than `bottom` if there is none. */
export function highestPiece(
  source: PieceSource,
  left: number,
  bottom: number,
  right: number,
  top: number,
  roles: number,
): number {
  let highest = bottom - 1
  for (let column = left >> CELL_SHIFT; column <= (right - 1) >> CELL_SHIFT; column++) {
    const from = left - column * CELL
    const to = right - column * CELL
    for (let row = (bottom - 1) >> CELL_SHIFT; row <= top >> CELL_SHIFT; row++) {
      if (!(source.bitsAt(column, row) & SHAPED)) continue
      const pieces = source.piecesAt(column, row)
      for (let i = 0; i < pieces.length; i++) {
        const piece = pieces[i]!
        if (!(piece.role & roles) || piece.isSteep || piece.left >= to || piece.right <= from) continue
        const height = topOver(piece, from, to)
        if (height <= top && height > highest) highest = height
      }
    }
  }
  return highest
}
