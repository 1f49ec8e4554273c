import type { Keys } from '../../keys'
import type { Departure } from '../lowerStorey'
import type { Cue } from '../moves/Place'
import type { Moment } from './Scene'

/** One move of a play. It ends in a state, or in leaving, or as soon as it touches a cell. */
export interface Hop {
  readonly from: Int32Array
  /** When it begins, if that is on or among what moves. */
  readonly moment: Moment | null
  /** When to set off, if it has to know the time. */
  readonly cue?: Pick<Cue, 'clock' | 'period'>
  readonly to: Int32Array | null
  /** Its end only stands for others like it. */
  readonly isLoose: boolean
  /** The ids of the devices that it comes onto. */
  readonly touches: readonly string[]
  readonly departure?: Departure
  /** The index of the cell. */
  readonly cell?: number
  /** What makes it while nothing is in the way, from its cue if it has one. `null` if they weren't found again. */
  readonly keys: readonly Keys[] | null
}
