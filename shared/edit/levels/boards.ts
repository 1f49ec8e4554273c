import type { Size } from '../../level/geometry'
import type { Layout, Level, Stagger } from '../../level/level'
import { isStaggered } from '../../level/stagger'
import type { ArtShape } from '../../level/tileset'

/** How a level's cells lie, and how large they are. */
export type Board = Pick<Level, 'layout' | 'tileWidth' | 'tileHeight'>

export const BOARD_KINDS = ['square', 'isometric', 'staggered', 'pointy', 'flat'] as const
export type BoardKind = (typeof BOARD_KINDS)[number]

/** A cell's size, in widths of the square that it stands for. Hexagons are squashed, as if seen at an angle. */
const PROPORTIONS: Readonly<Record<BoardKind, Size>> = {
  square: { width: 1, height: 1 },
  isometric: { width: 2, height: 1 },
  staggered: { width: 2, height: 1 },
  pointy: { width: 2, height: 1.5 },
  flat: { width: 2, height: 1.25 },
}

export const SQUARE_BOARD: Board = { layout: { kind: 'orthogonal' }, tileWidth: 32, tileHeight: 32 }

export function boardKindOf(layout: Layout): BoardKind {
  if (layout.kind === 'hexagonal') return layout.staggerAxis === 'x' ? 'flat' : 'pointy'
  return layout.kind === 'orthogonal' ? 'square' : layout.kind
}

/** The shape of art that was drawn for a layout. */
export function artShapeFor({ kind }: Layout): ArtShape {
  return kind === 'orthogonal' ? 'square' : kind === 'hexagonal' ? 'hex' : 'isometric'
}

function staggerIndexOf(layout: Layout): Stagger['staggerIndex'] {
  return isStaggered(layout) ? layout.staggerIndex : 'odd'
}

/** A hexagon's length from tip to tip, which its side can't exceed. */
export function longestSide({ layout, tileWidth, tileHeight }: Board): number {
  return boardKindOf(layout) === 'flat' ? tileWidth : tileHeight
}

function layoutOf(kind: BoardKind, cell: Size, staggerIndex: Stagger['staggerIndex']): Layout {
  if (kind === 'square' || kind === 'isometric') return { kind: kind === 'square' ? 'orthogonal' : kind }
  if (kind === 'staggered') return { kind, staggerAxis: 'y', staggerIndex }
  const length = kind === 'flat' ? cell.width : cell.height
  const sideLength = length - 2 * Math.round(length / 4)
  return { kind: 'hexagonal', staggerAxis: kind === 'flat' ? 'x' : 'y', staggerIndex, sideLength }
}

/** A board of another kind, with cells that show the same tiles about as large. */
export function boardOfKind(kind: BoardKind, from: Board = SQUARE_BOARD): Board {
  const fromKind = boardKindOf(from.layout)
  if (kind === fromKind)
    return { layout: from.layout, tileWidth: from.tileWidth, tileHeight: from.tileHeight }
  const [was, wanted] = [PROPORTIONS[fromKind], PROPORTIONS[kind]]
  const scaled = (part: number): number => Math.max(1, Math.round((from.tileWidth / was.width) * part))
  const isSameShape = was.width === wanted.width && was.height === wanted.height
  const cell = { width: scaled(wanted.width), height: isSameShape ? from.tileHeight : scaled(wanted.height) }
  return {
    layout: layoutOf(kind, cell, staggerIndexOf(from.layout)),
    tileWidth: cell.width,
    tileHeight: cell.height,
  }
}

/** A hexagon's side grows with its cell. */
export function withCellSize(board: Board, { width, height }: Size): Board {
  const { layout } = board
  const resized = { layout, tileWidth: width, tileHeight: height }
  if (layout.kind !== 'hexagonal') return resized
  const sideLength = Math.round((layout.sideLength * longestSide(resized)) / longestSide(board))
  return { ...resized, layout: { ...layout, sideLength } }
}
