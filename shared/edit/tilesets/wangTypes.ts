import type { Level } from '../../level/level'
import type { Tileset, WangType } from '../../level/tileset'

export type WangCells = 'square' | 'pointy' | 'flat'

interface WangTraits {
  readonly cells: WangCells
  readonly marks: 'edge' | 'corner' | 'mixed'
}

export const WANG_TRAITS: Readonly<Record<WangType, WangTraits>> = {
  edge: { cells: 'square', marks: 'edge' },
  corner: { cells: 'square', marks: 'corner' },
  mixed: { cells: 'square', marks: 'mixed' },
  pointyEdge: { cells: 'pointy', marks: 'edge' },
  pointyCorner: { cells: 'pointy', marks: 'corner' },
  flatEdge: { cells: 'flat', marks: 'edge' },
  flatCorner: { cells: 'flat', marks: 'corner' },
}

/** Hexagons have no blob sets, so that kind gives way to sides. */
export function wangTypeOf({ cells, marks }: WangTraits): WangType {
  if (cells === 'square') return marks
  return marks === 'corner' ? `${cells}Corner` : `${cells}Edge`
}

/** What a new set starts as. */
export function usualWangType({ layout, neighbours }: Level, { art }: Tileset): WangType {
  if (layout.kind === 'hexagonal') return layout.staggerAxis === 'x' ? 'flatEdge' : 'pointyEdge'
  return neighbours === 6 || art === 'hex' ? 'pointyEdge' : 'mixed'
}

export const marksCorners = (type: WangType): boolean => WANG_TRAITS[type].marks === 'corner'
export const isForHexagons = (type: WangType): boolean => WANG_TRAITS[type].cells !== 'square'
