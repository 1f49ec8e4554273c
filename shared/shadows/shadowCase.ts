/**
 * The three ways that a shadow travels, as bits, named for the light from the south-west. A cell's cast says on
 * which neighbours its shadow falls, and its shade from which neighbours shadows fall on it. Both are 0 to 7.
 */
export const NORTHWARD = 1
export const EASTWARD = 2
export const DIAGONAL = 4
export const SHADE_COUNT = 8

/** Added to a shade where a prop stands. Only drawing knows it: no file holds a prop's shadow. */
export const UNDER_A_PROP = 8

const CROPPED = 3

/** 0 none, 1 north, 2 east, 3 both, and 4 to 6 the same pieces cropped at the diagonal neighbour. */
export function shadowCase(cast: number): number {
  const pieces = cast & (NORTHWARD | EASTWARD)
  return pieces > 0 && !(cast & DIAGONAL) ? pieces + CROPPED : pieces
}
