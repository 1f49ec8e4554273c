import { isWalkable } from '../../level/role'
import type { RoleChunk, RoleMap } from '../RoleMap'
import { floodWalk } from '../walk/floodWalk'
import { judgePickups, withoutVerdicts } from './judgePickups'
import type { Findings } from './problem'

/** Checks a walk level. Every step can be walked back, so it has no traps. */
export class WalkCheck {
  private readonly roles: RoleMap

  constructor(roles: RoleMap) {
    this.roles = roles
  }

  patch(chunk: RoleChunk): void {
    this.roles.patch(chunk, () => {})
  }

  *run(): Generator<void, Findings> {
    const { roles } = this
    const start = roles.first('start')
    if (!start)
      return withoutVerdicts(roles, new Uint8Array(roles.bits.length), { kind: 'no-start', x: 0, y: 0 })
    const stands = isWalkable(roles.bits[roles.indexOf(start)]!)
    return judgePickups(
      roles,
      yield* floodWalk(roles, start),
      stands ? [] : [{ kind: 'blocked-start', ...start }],
    )
  }
}
