/** Which of a cell's eight neighbours it joins: bit 0 is north, and the rest follow clockwise. */
export type JoinMask = number

export const JOIN_STEPS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const

export const FULLY_JOINED: JoinMask = 0xff

/** A corner shows as joined only when both sides beside it are. */
function dropLoneCorners(mask: JoinMask): JoinMask {
  const sides = mask & 0b01010101
  const afterSide = sides << 1
  const beforeSide = (sides >> 1) | (sides << 7)
  return sides | (mask & afterSide & beforeSide)
}

/** The 47 masks that differ, in the order of a built-in terrain's tiles. */
export const BLOB_MASKS: readonly JoinMask[] = Array.from({ length: 256 }, (_, mask) => mask).filter(
  (mask) => dropLoneCorners(mask) === mask,
)

const BLOB_INDEX = Uint8Array.from({ length: 256 }, (_, mask) => BLOB_MASKS.indexOf(dropLoneCorners(mask)))

export function blobIndexOf(mask: JoinMask): number {
  return BLOB_INDEX[mask]!
}
