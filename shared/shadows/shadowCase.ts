const NORTH = 1
const EAST = 2
const CROPPED = 3

/**
 * A wall's case, from which of its three neighbours are walls too: 0 none, 1 north, 2 east, 3 both,
 * and 4 to 6 the same pieces cropped by a diagonal wall.
 */
export function shadowCase(up: boolean, right: boolean, diagonal: boolean): number {
  const pieces = (up ? 0 : NORTH) + (right ? 0 : EAST)
  return diagonal && pieces > 0 ? pieces + CROPPED : pieces
}

/** The walls whose shadows reach a cell, as bits. A cell's shade is 0 to 7. */
export const FROM_SOUTH = 1
export const FROM_WEST = 2
export const FROM_SOUTH_WEST = 4
export const SHADE_COUNT = 8
