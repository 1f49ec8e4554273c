import type { RoleMark } from '../../level/cellRoles'
import type { Point } from '../../level/geometry'
import { formatCount } from '../../level/limits'

type ProblemKind =
  | 'no-start'
  | 'blocked-start'
  | 'unreachable-exit'
  | 'trap'
  | 'unreachable-coin'
  | 'unfinished'

/** A problem with no place of its own is at (0, 0). */
export interface Problem extends Point {
  readonly kind: ProblemKind
  /** All of a trap's cells, unless `cellCount` says that there are more. */
  readonly cells?: readonly Point[]
  readonly cellCount?: number
  /** Why there is no way, if there would be one on flat ground. */
  readonly cause?: 'ledge' | 'drop'
}

export type Prize = RoleMark<'exit' | 'coin'>

export interface Findings {
  readonly problems: readonly Problem[]
  /** The exits, then the coins, that can be reached. */
  readonly prizes: readonly Prize[]
  /** 1 for each cell that the player can get to, at index y × width + x. */
  readonly reachable: Uint8Array
  readonly exits: number
  readonly coins: number
  readonly reachableCoins: number
}

const PROBLEM_TEXT: Readonly<Record<ProblemKind, { title: string; advice: string }>> = {
  'no-start': {
    title: 'No start',
    advice: 'Place a start on the floor, so that there is somewhere to walk from.',
  },
  'blocked-start': {
    title: 'Blocked start',
    advice: 'The player can’t stand here: clear the walls, or add floor.',
  },
  'unreachable-exit': { title: 'Unreachable exit', advice: 'No way leads here from the start.' },
  trap: { title: 'Trap', advice: 'A player who comes to rest here can neither finish nor go back.' },
  'unreachable-coin': { title: 'Unreachable coin', advice: 'No way leads here from the start.' },
  unfinished: { title: 'Too much to check', advice: 'The level has more moves than the check can try.' },
}

export const CAUSE_TEXT: Readonly<Record<NonNullable<Problem['cause']>, string>> = {
  ledge: 'on a ledge that can’t be climbed',
  drop: 'below a drop that is too deep',
}

export function adviceOf({ kind, cause }: Problem): string {
  return cause ? `It is ${CAUSE_TEXT[cause]}, or beyond one. Add a ramp.` : PROBLEM_TEXT[kind].advice
}

export function hasPlace({ kind }: Problem): boolean {
  return kind !== 'no-start' && kind !== 'unfinished'
}

/** Such as `2 problems · 12 of 14 coins reachable`. */
export function summaryOf(
  problemCount: number,
  { problems, coins, reachableCoins }: Pick<Findings, 'problems' | 'coins' | 'reachableCoins'>,
): string {
  const count =
    problemCount === 1 ? '1 problem' : `${problemCount ? formatCount(problemCount) : 'No'} problems`
  const coinsWereJudged = coins > 0 && problems.every(hasPlace)
  return coinsWereJudged
    ? `${count} · ${formatCount(reachableCoins)} of ${formatCount(coins)} coins reachable`
    : count
}

export function titleOf({ kind, cells = [], cellCount = cells.length }: Problem): string {
  const { title } = PROBLEM_TEXT[kind]
  return cellCount > 1 ? `${title} of ${formatCount(cellCount)} cells` : title
}
