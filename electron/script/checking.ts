import type { Level } from '../../shared/level/level'
import { mendedLevels } from '../../shared/mend/applyMend'
import { findMends } from '../../shared/mend/findMends'
import { isMendable, type Fault } from '../../shared/mend/mend'
import { createCheck } from '../../shared/play/check/checkLevel'
import type { GameLevels } from '../../shared/play/session/gameLevels'
import { judge, sentenceFor, type Finding } from '../cli/judge'
import type * as Api from './api'
import { named } from './lookUp'

/** A lone level or a project, as the check sees it. */
export interface Checked {
  game(): GameLevels
  replace(id: string, level: Level): void
  /** Only this level's findings are meant. */
  readonly chosenId?: string
}

export async function reportOn(checked: Checked): Promise<Api.Report> {
  const game = checked.game()
  const subject = { game, check: createCheck(game), chosenId: checked.chosenId }
  const { problems, warnings, coins, reachableCoins } = await judge(subject, false)
  const told = (finding: Finding): Api.Problem => ({ ...finding, message: sentenceFor(finding) })
  return {
    ok: problems.length === 0,
    problems: problems.map(told),
    warnings: warnings.map(told),
    coins,
    reachableCoins,
  }
}

export async function mendsFor(checked: Checked, problem: Api.Problem): Promise<Api.Mend[]> {
  const game = checked.game()
  const level =
    problem.level === undefined ? undefined : named(game.project.levels, problem.level, 'level').id
  const fault = { ...problem, level } as Fault
  if (!isMendable(fault)) return []
  return findMends(game, fault).map((mend) => ({
    title: mend.title,
    size: mend.size,
    cures: mend.cures,
    apply() {
      for (const [id, mended] of mendedLevels(checked.game().levels, mend)) checked.replace(id, mended)
    },
  }))
}
