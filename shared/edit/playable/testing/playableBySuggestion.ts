import { finishJob } from '../../../job'
import { completeGame } from '../completeGame'
import { applyPlan, heroAtStart, startingRoles } from '../plan'
import { suggestMode } from '../suggestMode'
import { suggestRoles } from '../suggestRoles'
import { surveyLevels } from '../survey'

/** What Make playable gives when every suggestion is taken. */
export function playableBySuggestion(game, images) {
  const survey = surveyLevels([...game.levels.values()], images)
  const { mode } = suggestMode(survey)
  const plan = { mode, roles: startingRoles(survey, suggestRoles(survey, mode).hints) }
  const hero = survey.levels.map((level) => heroAtStart(applyPlan(level, survey, plan))).find(Boolean)
  const levels = new Map(
    [...game.levels].map(([id, level]) => [id, applyPlan(level, survey, { ...plan, hero })]),
  )
  return finishJob(completeGame({ ...game, levels }, {}))
}
