import type { Keys } from '../../keys'
import type { Footprint } from './footprint'

/** What can be done from one exact state. It holds until a cell in its footprint changes. */
export interface Moves {
  readonly state: Int32Array
  readonly ends: readonly Place[]
  /** The exact state at each end, one after another. */
  readonly endStates: Int32Array
  /** The numbers of the ends that lie beyond an exit. */
  readonly pastExit: ReadonlySet<number> | null
  readonly touched: readonly number[]
  readonly footprint: Footprint
  /** The keys of the moves that practice found. The usual moves need none, since they can be made again. */
  readonly stunts: readonly (readonly Keys[])[]
  readonly complete: boolean
}

/** One exact state of rest, or all the falls that cross a gate at much the same point and speed. */
export class Place {
  readonly falling: boolean
  /** Kept from search to search: the usual moves, and the outcome of each practice, by its target and effort. */
  usual: Moves | null = null
  practised: Map<string, Moves> | null = null
  /** The usual moves and the stunts that the latest search has added. */
  moves: Moves | null = null
  /** The latest search to reach it, and to go on from it. */
  reachedIn = 0
  settledIn = 0
  /** Its number in that search's order, the place that it was reached from, and by which end. */
  order = 0
  parent: Place | null = null
  end = 0

  constructor(falling: boolean) {
    this.falling = falling
  }
}

/** Two sets of moves from one state as one. The first's ends keep their numbers. */
export function joinMoves(first: Moves, second: Moves): Moves {
  const laterPastExit = [...(second.pastExit ?? [])].map((end) => first.ends.length + end)
  return {
    ...first,
    ends: first.ends.concat(second.ends),
    endStates: Int32Array.of(...first.endStates, ...second.endStates),
    pastExit: new Set([...(first.pastExit ?? []), ...laterPastExit]),
    touched: first.touched.concat(second.touched),
    stunts: first.stunts.concat(second.stunts),
  }
}
