import type { Keys } from '../../keys'
import type { Departure } from '../lowerStorey'
import type { Moment } from '../timed/Scene'
import type { Footprint } from './footprint'
import type { Premise, Trail } from './Trail'

/** How hard the moves from a state are looked for, as bits. A sketch holds one key through each flight. */
export const SKETCHED = 1
export const STEERED = 2
/** With the things that move, and with the knocks of monsters. */
export const TIMED = 4
export const KNOCKED = 8

/** An end that isn't free: the way to it came near a gate, set something off or left the level. */
export interface Outcome {
  readonly trail: Trail
  readonly departure?: Departure
}

/** The time in a thing's round at which some moves set off. They gave the ends and touched cells from these numbers on. */
export interface Cue extends Moment {
  /** `TIMED` or `KNOCKED`. */
  readonly manner: number
  readonly period: number
  readonly firstEnd: number
  readonly firstTouched: number
}

/** What can be done from one exact state. It holds while its premises do, until a cell in its footprint changes. */
export interface Moves {
  readonly state: Int32Array
  /** Some of the manners above, or 0 for stunts alone. */
  readonly manner: number
  /** Only at a place that is timed. */
  readonly moment: Moment | null
  /** The signature of the `TimedMoves` that found them, if any did. */
  readonly timing: string | null
  readonly ends: readonly Place[]
  /** By the number of each end that is a timed place. */
  readonly moments: ReadonlyMap<number, Moment> | null
  readonly cues: readonly Cue[]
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
  /** The latest edition of the level that had a use for it. */
  usedIn: number
}

/**
 * For a player with certain abilities: one exact state of rest or of leaving a wall or a spring, or all the falls that
 * cross a gate at much the same point and speed, or all like ways of leaving, or all like moments on or among what moves.
 */
export class Place {
  /** From 0 up. */
  readonly id: number
  readonly falling: boolean
  readonly abilities: number
  /** Kept from search to search: the usual moves, from each state and on each set of premises that has come up. */
  usual: Moves[] = []
  /** The outcome of each practice, by its target and effort. */
  practised: Map<string, Moves> | null = null

  constructor(id: number, falling: boolean, abilities: number) {
    this.id = id
    this.falling = falling
    this.abilities = abilities
  }
}

/** Two sets of moves from one state as one. The first's ends keep their numbers. */
export function joinMoves(first: Moves, second: Moves): Moves {
  const byEnd = <T>(early: ReadonlyMap<number, T> | null, late: typeof early): typeof early =>
    late
      ? new Map([
          ...(early ?? []),
          ...[...late].map(([end, value]) => [first.ends.length + end, value] as const),
        ])
      : early
  const endStates = new Int32Array(first.endStates.length + second.endStates.length)
  endStates.set(first.endStates)
  endStates.set(second.endStates, first.endStates.length)
  return {
    ...first,
    manner: first.manner | second.manner,
    footprint: second.manner & STEERED ? second.footprint : first.footprint,
    ends: first.ends.concat(second.ends),
    endStates,
    outcomes: byEnd(first.outcomes, second.outcomes),
    moments: byEnd(first.moments, second.moments),
    cues: first.cues.concat(
      second.cues.map((cue) => ({
        ...cue,
        firstEnd: cue.firstEnd + first.ends.length,
        firstTouched: cue.firstTouched + first.touched.length,
      })),
    ),
    premises: first.premises.concat(second.premises),
    touched: first.touched.concat(second.touched),
    stunts: first.stunts.concat(second.stunts),
  }
}
