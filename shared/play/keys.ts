/** The keys held during a step. `JUMP` and `DASH` are presses: each is set for one step. */
export type Keys = number
export const LEFT = 1
export const RIGHT = 2
export const UP = 4
export const DOWN = 8
export const JUMP = 16
export const DASH = 32
/** Set for one step when the key of a jump has been let go. */
export const RELEASE = 64
