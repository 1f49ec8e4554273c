import type { Keys } from '../../keys'
import type { Departure } from '../lowerStorey'

/** One move of a play. It ends in a state, or in leaving, or as soon as it touches a cell. */
export interface Hop {
  readonly from: Int32Array
  readonly to: Int32Array | null
  /** Its end only stands for others like it. */
  readonly isLoose: boolean
  /** The ids of the devices that it comes onto. */
  readonly touches: readonly string[]
  readonly departure?: Departure
  /** The index of the cell. */
  readonly cell?: number
  /** What makes it while nothing is in the way. `null` for a move that has to know the time. */
  readonly keys: readonly Keys[] | null
}
