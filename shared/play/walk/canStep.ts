import type { Steps } from '../../level/level'
import { isWalkable, ROLE_BIT } from '../../level/role'
import type { RoleMap } from '../RoleMap'

/** Whether the heights let a walker pass from a cell to its neighbour, both given by index. */
export function canClimb(
  roles: RoleMap,
  from: number,
  to: number,
  steps: Steps = roles.rules.steps,
): boolean {
  const { heights } = roles
  if (!heights) return true
  const rise = heights[to]! - heights[from]!
  if (rise <= steps.up && -rise <= steps.down) return true
  const lower = rise > 0 ? from : to
  const ramp = roles.bits[lower]! & ROLE_BIT.ramp ? roles.rampAt(roles.cellOf(lower)) : null
  return ramp !== null && roles.indexOf(ramp.to) === (rise > 0 ? to : from)
}

/** Walk mode's rule for one move between neighbours. */
export function canStep(roles: RoleMap, from: number, to: number, steps?: Steps): boolean {
  return isWalkable(roles.bits[to]!) && canClimb(roles, from, to, steps)
}
