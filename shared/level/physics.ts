/** Platform mode's settings, in metres and seconds. */
export interface Physics {
  readonly gravity: number
  readonly maxFallSpeed: number
  readonly runSpeed: number
  readonly jumpSpeed: number
  readonly climbSpeed: number
  readonly bodyWidth: number
  readonly bodyHeight: number
  readonly cellWidth: number
  readonly cellHeight: number
}

export const TOWER_PHYSICS: Physics = {
  gravity: 39.2,
  maxFallSpeed: 18,
  runSpeed: 10,
  jumpSpeed: 15,
  climbSpeed: 8,
  bodyWidth: 1.5,
  bodyHeight: 2,
  cellWidth: 3,
  cellHeight: 1,
}
