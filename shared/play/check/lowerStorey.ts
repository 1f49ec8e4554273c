import type { Point } from '../../level/geometry'
import type { Crossing } from '../progress/crossings'
import type { Device, Spot } from '../progress/devices'
import type { Progress } from '../progress/progress'
import type { Replay } from '../progress/replay'
import type { RoleMap } from '../RoleMap'
import type { Moment } from './timed/Scene'

/** A level as a part of its game. */
export interface Stage {
  readonly id: string
  readonly roles: RoleMap
  readonly devices: readonly Device[]
  readonly crossings: readonly Crossing[]
  /** All that can be picked up anywhere in the game. */
  readonly abilities: readonly string[]
  /** The cells of a level that a crossing leads to. */
  rolesOf(level: string): RoleMap
}

/** How the player comes to be in a level, or at a far part of the same one. */
export interface Arrival extends Spot {
  /** Only a player who comes by an `edge` can be stopped. Neither a `start` nor a `respawn` sets anything off. */
  readonly by: 'start' | 'respawn' | 'teleport' | 'edge'
  /** What carries over an edge: a walker's height, or a body's state. Each mode ignores the other's. */
  readonly height?: number
  readonly body?: readonly number[]
}

/** How the player leaves the place where they are. */
export type Departure = Arrival | 'death'

/** A way on from a place. Places are whole numbers from 0 up, which each level's lower storey gives out. */
export interface Move {
  readonly to: number | Arrival | 'death'
  /** The devices come onto, in order. The move can't be made if `canPass` refuses one in its turn. */
  readonly touches: readonly Device[]
  /** The last checkpoint touched. */
  readonly checkpoint?: Point
  /** It touches an exit. */
  readonly finishes?: boolean
}

/** One move of a play, and the progress that the player has as it begins. */
export interface Leg {
  readonly from: number
  readonly move: Move
  readonly progress: Progress
}

/** A place that the search came to, and how. */
export interface Visit {
  readonly progress: Progress
  readonly places: readonly number[]
}

/** An unbroken stay in one level. */
export interface Stay {
  readonly arrival: Arrival
  readonly legs: readonly Leg[]
  /** Only the play's last stay has one: go on from the last place to touch a cell, or to rest in it. */
  readonly end?: { readonly cell: Point; readonly purpose: 'touch' | 'rest'; readonly progress: Progress }
}

/** How a stay really ended, which may differ from the plan where things move. */
export interface Handover {
  readonly level: string
  readonly departure?: Departure
  readonly moment: Moment
}

export interface Played {
  readonly replay: Replay
  readonly handover?: Handover
}

/**
 * One mode's knowledge of one level: where the player can get to, and what they set off on the way. The upper storey
 * decides which of those moves are open. A place may stand for all the positions that lead to each other, whatever
 * is held, without setting anything off; the fewer there are, the faster the search.
 */
export interface LowerStorey {
  /** The moves are the same whatever the progress, so they are asked for once, and those through shut gates too. */
  readonly isFixed: boolean
  /** The role bits that no move depends on, whose changes `update` isn't told of. */
  readonly unreadBits?: number
  /** The stage has been edited: `changed` has the indices of the cells whose roles differ. Places may be renumbered. */
  update(stage: Stage, changed: readonly number[]): void
  /** Called before each search that comes to the level, for slow work that `enter` needs. */
  prepare?(): Generator<void, void>
  /** The move that puts the player in the level, or `null` if there is no room. */
  enter(arrival: Arrival, progress: Progress): Move | null
  /** Yields now and then if it is slow. `null` if there is too much to try. */
  movesFrom(place: number, progress: Progress): Generator<void, readonly Move[] | null>
  /**
   * Called after each search, with what it reached and which of that leads to no goal, to try harder at what came
   * near. If it says that it has found new moves, the search is run again.
   */
  practise?(reached: readonly Visit[], stuck: readonly Visit[]): Generator<void, boolean>
  /** Sets the flags of the cells that can be touched from some places without dying, and by no move that is barred. */
  markReached(visits: readonly Visit[], flags: Uint8Array): void
  /** In the middle of a slow search, sets the flags of the cells that it has come to so far. */
  markSoFar?(flags: Uint8Array): void
  /** Whether `markReached` would mark a cell for one place. */
  reaches(place: number, progress: Progress, cell: Point): boolean
  /** Sorts places that lead nowhere into the groups that a designer sees as one, each with its cells of rest: `place`'s first. */
  groupStuck(places: readonly number[]): { readonly place: number; readonly cells: readonly Point[] }[]
  /** Where no exit can be reached, the goal is to get back. By default that means the place that `enter` gave. */
  isHome?(place: number, start: Arrival): boolean
  /** `null` if what moves leaves no way to play it. */
  replay(stay: Stay, handover?: Handover): Played | null
  /** Its moves may be spoiled by what moves, so nothing that they reach is sure until it has been replayed. */
  readonly isLively?: boolean
  /** Called after a replay has failed, to take more care with what was in its way. Says whether there was any such thing. */
  takeCare?(): boolean
  /** The same level for a player who may be hit by monsters, if that could lead beyond the cells that were reached. */
  withKnocks?(reached: Uint8Array): LowerStorey | null
}
