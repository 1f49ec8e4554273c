import { finishJob } from '../../job'
import { changedRoleChunks } from '../changedRoleChunks'
import { factsOf } from '../check/CheckedLevel'
import { createCheck } from '../check/checkLevel'
import type { Purpose } from '../check/GameCheck'
import { LONE_LEVEL } from '../progress/devices'

/** A lone level's check after one run, with ways to edit the level and to ask for witnesses. */
export function checked(level) {
  const check = createCheck(level)
  const run = () => finishJob(check.run()).levels.get(LONE_LEVEL)
  return {
    check,
    findings: run(),
    witness: ({ x, y }, purpose: Purpose = 'touch') => check.witness({ level: LONE_LEVEL, x, y }, purpose),
    edit: (next) => {
      check.patch(LONE_LEVEL, changedRoleChunks(level, next), factsOf(next, LONE_LEVEL))
      level = next
      return run()
    },
    explored: () => check.storeyOf(LONE_LEVEL).graph.explored,
  }
}
