import { finishJob } from '../../shared/job'
import { owesSlack } from '../../shared/level/slack'
import type { GameCheck } from '../../shared/play/check/GameCheck'
import {
  adviceOf,
  hasPlace,
  isAboutTheGame,
  titleOf,
  type Problem,
  type Verdict,
} from '../../shared/play/check/problem'
import { wholeVerdict, type InLevel } from '../../shared/play/check/wholeVerdict'
import type { GameLevels } from '../../shared/play/session/gameLevels'
import type { Named, PrintedDifficulty } from './rateDifficulty'

export type Finding = Named<Problem & InLevel>

export interface Judged extends Pick<Verdict, 'coins' | 'reachableCoins'> {
  readonly problems: readonly Finding[]
  readonly warnings: readonly Finding[]
  readonly remarks: readonly Finding[]
  readonly difficulty?: PrintedDifficulty
}

export function sentenceFor(problem: Problem): string {
  const place = hasPlace(problem) ? ` at ${problem.x}, ${problem.y}` : ''
  return `${titleOf(problem)}${place}. ${adviceOf(problem)}`
}

/** What was checked, and which of the findings were asked for. */
export interface Subject {
  readonly game: GameLevels
  readonly check: GameCheck
  readonly chosenId?: string
}

/** Difficulty takes longer than the check itself, so it is rated only on request, or where slack is owed. */
export async function judge({ game, check, chosenId }: Subject, wantsDifficulty: boolean): Promise<Judged> {
  const found = finishJob(check.run())
  const whole = wholeVerdict(found.levels)
  const names = new Map(game.project.levels.map(({ id, name }) => [id, name]))
  const named = <T extends InLevel>({ level, ...rest }: T): Named<T> =>
    names.size > 0 ? { ...rest, level: names.get(level)! } : rest
  const meant = (list: typeof whole.problems): Finding[] =>
    list.filter((problem) => !chosenId || problem.level === chosenId || isAboutTheGame(problem)).map(named)
  const { coins, reachableCoins } = chosenId ? found.levels.get(chosenId)! : whole
  const verdict = { coins, reachableCoins, problems: meant(whole.problems), warnings: meant(whole.warnings) }
  if (!wantsDifficulty && !owesSlack(game.levels.values())) return { ...verdict, remarks: [] }
  const { rateDifficulty } = await import('./rateDifficulty')
  const { problems, remarks, ...difficulty } = rateDifficulty(game, check, found, chosenId, named)
  return {
    ...verdict,
    problems: verdict.problems.concat(meant(problems)),
    remarks: meant(remarks),
    difficulty,
  }
}
