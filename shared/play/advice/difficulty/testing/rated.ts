import { finishJob } from '../../../../job'
import { createCheck } from '../../../check/checkLevel'
import { wholeVerdict } from '../../../check/wholeVerdict'
import { Rating } from '../Rating'

/** Checks a level or a game, and rates it. */
export function rated(game, maxSteps) {
  const check = createCheck(game)
  const findings = finishJob(check.run())
  const rating = new Rating(game, check, findings, maxSteps)
  return { ...finishJob(rating.run()), verdict: wholeVerdict(findings.levels), check, rating }
}
