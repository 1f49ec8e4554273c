import { MAX_SLACK } from '../../../level/slack'
import type { GridPoint } from '../../../views/spaces'
import type { Problem } from '../../check/problem'
import type { InLevel } from '../../check/wholeVerdict'
import type { Spot } from '../../progress/devices'
import type { Replay } from '../../progress/replay'
import type { Goal } from './Goals'
import type { Cue, Window } from './timing'

/** The worse of what happens when a jump is just too early, and just too late. */
export interface Miss {
  /** How far below the take-off the player ends up. */
  readonly rows: number
  readonly isFatal: boolean
}

/** Something that has to be done on time, at the cell where the player is then. */
export interface Jump extends Spot, Window {
  readonly kind: Cue['kind']
  /** `early` and `late` together, up to `MAX_SLACK`. */
  readonly slack: number
  /** `null` if it can hardly be missed. */
  readonly miss: Miss | null
  /** How many of the route's replay come before it, and before its move is over. */
  readonly at: number
  readonly overAt: number
  readonly arc: readonly GridPoint[]
}

export interface Route {
  readonly goal: Goal
  /** How long it takes with no miss, stopping on each ledge. */
  readonly seconds: number
  readonly jumps: readonly Jump[]
  readonly paths: readonly { readonly level: string; readonly points: readonly GridPoint[] }[]
  readonly replay: Replay
}

interface RatedGoal extends Goal {
  /** That of the hardest jump on the easiest way to it. */
  readonly slack: number
}

export interface Difficulty {
  /** To the easiest exit, or if there is none to the furthest coin. */
  readonly route: Route | null
  readonly goals: readonly RatedGoal[]
  /** The goals that leave less slack than is owed. */
  readonly problems: readonly (Problem & InLevel)[]
  /** The other goals that need a frame-perfect jump. */
  readonly remarks: readonly (Problem & InLevel)[]
  /** False if the game was too large to try everything, so that there may be easier ways. */
  readonly isComplete: boolean
}

/** Of two that are as hard, the one that costs more to miss. */
export function hardestOf(jumps: readonly Jump[]): Jump | undefined {
  return jumps.toSorted((a, b) => a.slack - b.slack || costOf(b.miss) - costOf(a.miss))[0]
}

export const costOf = (miss: Miss | null): number => (miss ? (miss.isFatal ? 2 ** 20 : miss.rows) : -1)

export function worstMissOf(jumps: readonly Jump[]): Jump | undefined {
  return jumps.filter(({ miss }) => costOf(miss) > 0).toSorted((a, b) => costOf(b.miss) - costOf(a.miss))[0]
}

/** Such as `4 frames of slack`. A frame is a step: a sixtieth of a second. */
export function slackText(slack: number): string {
  if (slack === 0) return 'no slack'
  return `${slack}${slack >= MAX_SLACK ? '+' : ''} ${slack === 1 ? 'frame' : 'frames'} of slack`
}

/** What follows “a miss”. */
export function missText({ rows, isFatal }: Miss): string {
  if (isFatal) return 'is fatal'
  return rows === 0 ? 'loses no height' : `falls ${rows} ${rows === 1 ? 'row' : 'rows'}`
}
