import { finishJob } from '../../job'
import type { Level } from '../../level/level'
import { LONE_LEVEL, switchedFromAfar } from '../progress/devices'
import { RoleMap } from '../RoleMap'
import { asGame, type GameLevels } from '../session/gameLevels'
import { factsOf } from './CheckedLevel'
import { GameCheck } from './GameCheck'
import type { Findings } from './problem'
import type { SearchLimits } from './upper/StateSearch'

/** A check of a lone level or of a whole game, ready to run. */
export function createCheck(source: Level | GameLevels, limits?: SearchLimits): GameCheck {
  const { project, levels } = asGame(source)
  const check = new GameCheck(limits)
  if (project.levels.length > 0) check.setEntries(project.levels)
  const facts = new Map([...levels].map(([id, level]) => [id, factsOf(level, id)]))
  const walls = switchedFromAfar([...facts].map(([id, { things }]) => [id, things]))
  for (const [id, level] of levels) check.setLevel(id, RoleMap.of(level, walls.get(id)), facts.get(id)!)
  return check
}

export function checkLevel(level: Level): Findings {
  return finishJob(createCheck(level).run()).levels.get(LONE_LEVEL)!
}
