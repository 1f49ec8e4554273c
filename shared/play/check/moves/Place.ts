import type { Keys } from '../../keys'
import type { Departure } from '../lowerStorey'
import type { Footprint } from './footprint'
import type { Premise, Trail } from './Trail'

/** An end that isn't free: the way to it came near a gate, set something off or left the level. */
export interface Outcome {
  readonly trail: Trail
  readonly departure?: Departure
}

/** What can be done from one exact state. It holds while its premises do, until a cell in its footprint changes. */
export interface Moves {
  readonly state: Int32Array
  readonly ends: readonly Place[]
  /** The exact state at each end, one after another. */
  readonly endStates: Int32Array
  /** By the number of the end. The others can be reached whatever is held or switched. */
  readonly outcomes: ReadonlyMap<number, Outcome> | null
  readonly premises: readonly Premise[]
  readonly touched: readonly number[]
  readonly footprint: Footprint
  /** The keys of the moves that practice found. The usual moves need none, since they can be made again. */
  readonly stunts: readonly (readonly Keys[])[]
  /** It only leads on to the launch points on either side. */
  readonly isBetweenLaunches: boolean
  readonly complete: boolean
  /** The latest survey that had a use for it. */
  usedIn: number
}

/**
 * For a player with certain abilities: one exact state of rest or of leaving a wall or a spring, or all the falls that
 * cross a gate at much the same point and speed, or all like ways of leaving.
 */
export class Place {
  readonly falling: boolean
  readonly abilities: number
  /** Kept from search to search: the usual moves, from each state and on each set of premises that has come up. */
  usual: Moves[] = []
  /** The outcome of each practice, by its target and effort. */
  practised: Map<string, Moves> | null = null
  /** The latest flood to reach it, and the number of its node in the survey. */
  floodedIn = 0
  node = 0

  constructor(falling: boolean, abilities: number) {
    this.falling = falling
    this.abilities = abilities
  }
}

/** Two sets of moves from one state as one. The first's ends keep their numbers. */
export function joinMoves(first: Moves, second: Moves): Moves {
  const later = [...(second.outcomes ?? [])].map(
    ([end, outcome]) => [first.ends.length + end, outcome] as const,
  )
  const endStates = new Int32Array(first.endStates.length + second.endStates.length)
  endStates.set(first.endStates)
  endStates.set(second.endStates, first.endStates.length)
  return {
    ...first,
    ends: first.ends.concat(second.ends),
    endStates,
    outcomes: later.length > 0 ? new Map([...(first.outcomes ?? []), ...later]) : first.outcomes,
    premises: first.premises.concat(second.premises),
    touched: first.touched.concat(second.touched),
    stunts: first.stunts.concat(second.stunts),
  }
}
