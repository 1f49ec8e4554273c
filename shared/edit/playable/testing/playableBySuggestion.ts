import { finishJob } from '../../../job'
import { checkGame, completeGame } from '../completeGame'
import { applyPlan, heroAtStart, startingRoles } from '../plan'
import { suggestMode } from '../suggestMode'
import { suggestRoles } from '../suggestRoles'
import { surveyLevels } from '../survey'

/** The roles, mode and hero that Make playable suggests, as a change to any level. */
export function suggestedChange(levels, images) {
  const survey = surveyLevels([...levels.values()], images)
  const { mode } = suggestMode(survey)
  const plan = { mode, roles: startingRoles(survey, suggestRoles(survey, mode).hints) }
  const hero = survey.levels.map((level) => heroAtStart(applyPlan(level, survey, plan))).find(Boolean)
  return (level) => applyPlan(level, survey, { ...plan, hero })
}

/** What Make playable gives when every suggestion is taken. */
export function playableBySuggestion(game, images, additions = {}) {
  const apply = suggestedChange(game.levels, images)
  const levels = new Map([...game.levels].map(([id, level]) => [id, apply(level)]))
  const outcome = finishJob(completeGame({ ...game, levels }, additions))
  return { ...outcome, ...finishJob(checkGame({ ...game, levels: outcome.levels })), apply }
}
