import type { Slope } from '../views/Hills'

/** The line in a picture below which higher ground in front hides whatever is drawn. */
export interface Horizon {
  /** From `start`, the first hidden row of each column from `left` up to `right`. Other columns aren't hidden. */
  readonly rows: Int32Array
  readonly start: number
  readonly left: number
  readonly right: number
  /** No row above this is hidden. */
  readonly top: number
}

/** How the ground that something stands on changes the way it is drawn. */
export interface Footing {
  readonly horizon: Horizon | null
  /** What lies on the ground is tilted with it, about the point that it is drawn at. */
  readonly slope: Slope | null
}

export const LEVEL_GROUND: Footing = { horizon: null, slope: null }
