import { InputError } from '../InputError'
import { finishJob } from '../job'
import type { Level } from '../level/level'
import { LONE_LEVEL } from '../play/progress/devices'
import { asGame, type GameLevels } from '../play/session/gameLevels'
import { isMendable, type Fault, type Mend } from './mend'
import { MendSearch } from './MendSearch'
import { Trials, type Outcome } from './Trials'

export interface MendProgress {
  /** From 0 to 1. */
  readonly done: number
  /** Those found so far, the smallest first. */
  readonly offers: readonly Mend[]
}

export interface MendResult {
  readonly offers: readonly Mend[]
  /** The names of the locked and hidden layers that a mend might have used. */
  readonly barredLayers: readonly string[]
}

const NOT_BEGUN: MendProgress = { done: 0, offers: [] }

function* judgeAndRate(trials: Trials, game: GameLevels): Generator<void, Outcome> {
  return yield* trials.rate(yield* trials.judge(game))
}

/** `findMends` in slices. `trials` that have seen an earlier version of the game make it quicker. */
export function* searchMends(
  source: Level | GameLevels,
  { kind, x, y, level = LONE_LEVEL }: Fault,
  trials = new Trials(),
): Generator<MendProgress, MendResult> {
  if (!isMendable({ kind }))
    throw new InputError(`Only a trap or an unreachable coin, exit or key can be mended, not “${kind}”.`)
  const game = asGame(source)
  const judging = judgeAndRate(trials, game)
  let step = judging.next()
  for (; !step.done; step = judging.next()) yield NOT_BEGUN
  const problem = step.value.problems.find(
    (each) => each.kind === kind && each.level === level && each.x === x && each.y === y,
  )
  if (!problem) throw new InputError(`The check finds no “${kind}” at ${x}, ${y}.`)
  const search = new MendSearch(trials, game, step.value, problem)
  for (const _ of search.run()) yield { done: search.fractionDone, offers: search.offers }
  return { offers: search.offers, barredLayers: search.barredLayers }
}

/** Up to three small, different edits that each cure one of the check's problems and cause none. The smallest is first. */
export function findMends(source: Level | GameLevels, problem: Fault): readonly Mend[] {
  return finishJob(searchMends(source, problem)).offers
}
