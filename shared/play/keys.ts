/** The keys held during a step. `JUMP` is a press: it is set for one step each time. */
export type Keys = number
export const LEFT = 1
export const RIGHT = 2
export const UP = 4
export const DOWN = 8
export const JUMP = 16
