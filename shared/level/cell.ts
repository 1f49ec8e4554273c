/**
 * A cell is an unsigned 32-bit number: Tiled's four flip bits, the tileset's slot (10 bits) and the
 * tile's id in that tileset (18 bits). Slots start at 1, so 0 is the empty cell.
 */
export type Cell = number

export const EMPTY: Cell = 0

export const FLIP_HORIZONTAL = 0x80000000
export const FLIP_VERTICAL = 0x40000000
/** On a hexagonal layout this bit turns the tile by 60° instead. */
export const FLIP_DIAGONAL = 0x20000000
export const ROTATE_HEX_120 = 0x10000000

const FLIP_BITS = 0xf0000000
const TILE_BITS = 18

export const MAX_SLOT = 1023
export const MAX_TILE_ID = (1 << TILE_BITS) - 1

export function makeCell(slot: number, tileId: number, flips = 0): Cell {
  return (flips | (slot << TILE_BITS) | tileId) >>> 0
}

export function slotOf(cell: Cell): number {
  return (cell >>> TILE_BITS) & MAX_SLOT
}

export function tileIdOf(cell: Cell): number {
  return cell & MAX_TILE_ID
}

export function flipsOf(cell: Cell): number {
  return (cell & FLIP_BITS) >>> 0
}

export function withoutFlips(cell: Cell): Cell {
  return cell & ~FLIP_BITS
}
