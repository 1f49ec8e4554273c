import type { Keys } from '../../keys'
import type { Goal } from './Goals'
import type { Ground } from './Ground'
import type { Moment, Outcome, Runner } from './Runner'
import { cuesOf, type Cue } from './timing'

/** Where and when a move begins. */
export interface Launch {
  readonly after: Leg
  /** Steps of standing still between the end of that leg and `moment`. */
  readonly waited: number
  readonly moment: Moment
  /** Every move from here begins with this many more, which a player who is early leaves out. */
  readonly lead: number
  /** When the lead is over. */
  readonly now: Moment
  /** Whether it matters when the player sets off. */
  readonly isAmongMovers: boolean
}

/** One move of a way from the start, and with `launch.after` the whole way. */
export interface Leg {
  /** `null` for the start itself. */
  readonly launch: Launch | null
  readonly keys: readonly Keys[]
  readonly outcome: Outcome
  /** What it is for, if that isn't to get to where it ends. */
  readonly goal: Goal | null
  /** Of this move alone. */
  readonly slack: number
  /** The least slack on the way. It is below 0 just if that is less than some jump's level owes. */
  readonly rank: number
  /** The way's steps, and something for each of its jumps. */
  readonly cost: number
}

/** Whether other keys do what a leg is for. */
export function doesAsWell(
  { launch, goal, outcome }: Leg,
  keys: readonly Keys[],
  runner: Runner,
  ground: Ground,
): boolean {
  const other = runner.play(launch!.moment, keys, { until: goal })
  return goal ? other.touched.has(goal) : ground.isAsGood(other.end, outcome.end!)
}

/** A leg to a goal is over as soon as that is touched. */
export const stepsOf = ({ goal, outcome }: Leg): number =>
  goal ? outcome.touched.get(goal)! : outcome.played.length

export const cuesOfLeg = (leg: Leg): Cue[] =>
  cuesOf(leg.keys, leg.outcome, stepsOf(leg), leg.launch!.isAmongMovers)

export function legsTo(last: Leg): Leg[] {
  const legs: Leg[] = []
  for (let leg = last; leg.launch; leg = leg.launch.after) legs.push(leg)
  return legs.reverse()
}
