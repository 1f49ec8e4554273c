import { finishJob } from '../../job'
import type { Level } from '../../level/level'
import { RoleMap } from '../RoleMap'
import { PlatformCheck } from './PlatformCheck'
import type { Findings } from './problem'
import { WalkCheck } from './WalkCheck'

export type Check = PlatformCheck | WalkCheck

export function createCheck(roles: RoleMap): Check {
  return roles.rules.mode === 'platform' ? new PlatformCheck(roles) : new WalkCheck(roles)
}

export function checkLevel(level: Level): Findings {
  return finishJob(createCheck(RoleMap.of(level)).run())
}
