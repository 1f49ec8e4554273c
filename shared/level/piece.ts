import type { Rect } from './geometry'

/** In tiles. */
export const LONGEST_PIECE_SIDE = 16

/**
 * A tile's column and row in a block of its sheet that stands up as one picture, and that block's size. It names
 * no other tile, so it holds however the sheet grows.
 */
export type PiecePart = Rect

export function isPiecePart({ x, y, width, height }: Rect): boolean {
  return (
    [x, y, width, height].every(
      (number) => Number.isInteger(number) && number >= 0 && number <= LONGEST_PIECE_SIDE,
    ) &&
    x < width &&
    y < height
  )
}
