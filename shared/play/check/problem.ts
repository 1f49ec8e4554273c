import type { RoleMark } from '../../level/cellRoles'
import type { Point } from '../../level/geometry'
import { formatCount } from '../../level/limits'

const KNOCK_BACK_ADVICE = 'The only way here is to be hit by a monster.'

const PROBLEM_TEXT = {
  'no-start': {
    title: 'No start',
    advice: 'Place a start on the floor, so that there is somewhere to walk from.',
  },
  'blocked-start': {
    title: 'Blocked start',
    advice: 'The player can’t stand here: clear the walls, or add floor.',
  },
  'unreachable-exit': { title: 'Unreachable exit', advice: 'No way leads here from the start.' },
  'unreachable-key': { title: 'Unreachable key', advice: 'No way leads here from the start.' },
  'unreachable-coin': { title: 'Unreachable coin', advice: 'No way leads here from the start.' },
  trap: { title: 'Trap', advice: 'A player who comes to rest here can neither finish nor go back.' },
  'soft-lock': { title: 'Soft-lock', advice: 'Some order of play leaves the exit out of reach.' },
  'broken-link': { title: 'Broken link', advice: 'What it links to is gone.' },
  'unreadable-level': { title: 'Unreadable level', advice: 'The game was checked without it.' },
  unfinished: {
    title: 'Too much to check',
    advice: 'The check couldn’t finish: there are more moves or orders of play than it can try.',
  },
  'too-hard': { title: 'Too hard', advice: 'The easiest way here has less slack than players are owed.' },
  'frame-perfect': { title: 'Frame-perfect', advice: 'The easiest way here has a jump with no slack.' },
  unrated: {
    title: 'Too much to rate',
    advice: 'There are more ways than can be tried, so the slack owed couldn’t be confirmed.',
  },
  'knock-back-exit': { title: 'Knock-back exit', advice: KNOCK_BACK_ADVICE },
  'knock-back-key': { title: 'Knock-back key', advice: KNOCK_BACK_ADVICE },
  'knock-back-coin': { title: 'Knock-back coin', advice: KNOCK_BACK_ADVICE },
  'no-goal': { title: 'Nothing to judge', advice: 'There is no exit or coin to reach.' },
  'second-start': {
    title: 'Second start',
    advice: 'Play begins at the first start, so this one does nothing.',
  },
  'nothing-solid': {
    title: 'Nothing solid',
    advice: 'No tile or object is a wall, so the player falls through them all.',
  },
} as const

type ProblemKind = keyof typeof PROBLEM_TEXT

const GAME_KINDS: readonly ProblemKind[] = [
  'no-start',
  'unfinished',
  'unrated',
  'unreadable-level',
  'no-goal',
]

/** A problem with no place of its own is at (0, 0). */
export interface Problem extends Point {
  readonly kind: ProblemKind
  /** What is hard to reach; or what is out of reach, if it has a name of its own. */
  readonly name?: string
  /** Why, in a sentence. */
  readonly reason?: string
  /** All of a trap's cells, unless `cellCount` says that there are more. */
  readonly cells?: readonly Point[]
  readonly cellCount?: number
  /** Why there is no way, if there would be one on flat ground, or the only way into a trap. */
  readonly cause?: 'ledge' | 'drop' | 'knock-back'
}

export interface Prize extends RoleMark<'exit' | 'coin'> {
  readonly name?: string
}

/** The verdict on a level, or on a whole game. */
export interface Verdict<Place = unknown> {
  readonly problems: readonly (Problem & Place)[]
  /** What may well be a mistake, but spoils no play. */
  readonly warnings: readonly (Problem & Place)[]
  /** The exits, then the coins, that can be reached. */
  readonly prizes: readonly (Prize & Place)[]
  readonly exits: number
  readonly coins: number
  readonly reachableCoins: number
}

export interface Findings extends Verdict {
  /** 1 for each cell that the player can get to, at index y × width + x. */
  readonly reachable: Uint8Array
}

export const CAUSE_TEXT: Readonly<Record<NonNullable<Problem['cause']>, string>> = {
  ledge: 'on a ledge that can’t be climbed',
  drop: 'below a drop that is too deep',
  'knock-back': 'after a monster’s knock-back',
}

export function adviceOf({ kind, cause, reason }: Problem): string {
  if (cause === 'knock-back') return 'A monster can knock the player in here, and there is no way out.'
  return cause
    ? `It is ${CAUSE_TEXT[cause]}, or beyond one. Add a ramp.`
    : (reason ?? PROBLEM_TEXT[kind].advice)
}

/** Whether it bears on every level's verdict, whichever level it is listed under. */
export const isAboutTheGame = ({ kind }: Problem): boolean => GAME_KINDS.includes(kind)

export const isKnockBack = ({ kind }: Pick<Problem, 'kind'>): boolean => kind.startsWith('knock-back-')

export function hasPlace(problem: Problem): boolean {
  return !isAboutTheGame(problem) && problem.kind !== 'nothing-solid'
}

const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`

/** Such as `2 problems` or `Nothing to judge`. */
export function headlineOf(problemCount: number, { warnings }: Pick<Verdict, 'warnings'>): string {
  if (problemCount > 0) return counted(problemCount, 'problem')
  if (warnings.some(({ kind }) => kind === 'no-goal')) return PROBLEM_TEXT['no-goal'].title
  return warnings.length > 0 ? counted(warnings.length, 'warning') : 'No problems'
}

/** Such as `2 problems · 12 of 14 coins reachable`. */
export function summaryOf(problemCount: number, verdict: Omit<Verdict, 'prizes' | 'exits'>): string {
  const { problems, coins, reachableCoins } = verdict
  const headline = headlineOf(problemCount, verdict)
  const coinsWereJudged =
    coins > 0 && !problems.some(({ kind }) => kind === 'no-start' || kind === 'unfinished')
  return coinsWereJudged
    ? `${headline} · ${formatCount(reachableCoins)} of ${formatCount(coins)} coins reachable`
    : headline
}

/** Such as `Checking… 12 of 140 coins reached so far`. */
export function progressOf({ coins, reachableCoins }: Pick<Verdict, 'coins' | 'reachableCoins'>): string {
  return coins > 0
    ? `Checking… ${formatCount(reachableCoins)} of ${counted(coins, 'coin')} reached so far`
    : 'Checking…'
}

export function titleOf({ kind, name, cells = [], cellCount = cells.length }: Problem): string {
  if (name && !kind.startsWith('unreachable-')) return `${PROBLEM_TEXT[kind].title}: ${name}`
  const title = name ? `Unreachable ${name}` : PROBLEM_TEXT[kind].title
  return cellCount > 1 ? `${title} of ${formatCount(cellCount)} cells` : title
}
