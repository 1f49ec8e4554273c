import type { Point } from '../../level/geometry'
import { MAX_HEIGHT } from '../../level/heights'
import { isWalkable } from '../../level/role'
import type { RoleChunk } from '../changedRoleChunks'
import type { RoleMap } from '../RoleMap'
import { floodWalk } from '../walk/floodWalk'
import { judgePickups, withoutVerdicts } from './judgePickups'
import type { Findings, Problem } from './problem'
import { walkTraps } from './walkTraps'

const isUnreachable = ({ kind }: Problem): boolean =>
  kind === 'unreachable-coin' || kind === 'unreachable-exit'

/** Says which of the things that are out of reach are so only because of the heights. */
function* withCauses(roles: RoleMap, start: Point, findings: Findings): Generator<void, Findings> {
  const { problems } = findings
  if (!roles.heights || !problems.some(isUnreachable)) return findings
  const ifFlat = yield* floodWalk(roles, start, { up: MAX_HEIGHT, down: MAX_HEIGHT })
  const isCutOff = (problem: Problem): boolean =>
    isUnreachable(problem) && ifFlat[roles.indexOf(problem)] === 1
  if (!problems.some(isCutOff)) return findings
  const byDropping = yield* floodWalk(roles, start, { ...roles.rules.steps, down: MAX_HEIGHT })
  const explained = (problem: Problem): Problem =>
    isCutOff(problem) ? { ...problem, cause: byDropping[roles.indexOf(problem)] ? 'drop' : 'ledge' } : problem
  return { ...findings, problems: problems.map(explained) }
}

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
    const reachable = yield* floodWalk(roles, start)
    const others: Problem[] = isWalkable(roles.bits[roles.indexOf(start)]!)
      ? yield* walkTraps(roles, roles.indexOf(start), reachable)
      : [{ kind: 'blocked-start', ...start }]
    return yield* withCauses(roles, start, judgePickups(roles, reachable, others))
  }
}
