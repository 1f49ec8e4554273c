import { MAX_HEIGHT } from '../../../level/heights'
import type { Steps } from '../../../level/level'
import { ROLE_BIT } from '../../../level/role'
import { GATE_BITS } from '../../progress/devices'
import type { RoleMap } from '../../RoleMap'
import { canStep } from '../../walk/canStep'
import { spread } from '../../walk/spread'
import type { Problem } from '../problem'

const BARRING_BITS = GATE_BITS | ROLE_BIT.hazard

/** Says which of some things that are out of reach are so only because of the heights. */
export function* withHeightCauses(
  roles: RoleMap,
  reachable: Uint8Array,
  lost: Problem[],
): Generator<void, Problem[]> {
  if (!roles.heights || lost.every(({ reason }) => reason)) return lost
  const seeds: number[] = []
  for (let i = 0; i < reachable.length; i++) if (reachable[i]) seeds.push(i)
  const floodWith = (steps: Steps): Generator<void, Uint8Array> =>
    spread(roles.rules, {
      seeds,
      reached: reachable.slice(),
      passes: (from, to) => !(roles.bits[to]! & BARRING_BITS) && canStep(roles, from, to, steps),
    })
  const ifFlat = yield* floodWith({ up: MAX_HEIGHT, down: MAX_HEIGHT })
  const isCutOff = (problem: Problem): boolean => !problem.reason && ifFlat[roles.indexOf(problem)] === 1
  if (!lost.some(isCutOff)) return lost
  const byDropping = yield* floodWith({ ...roles.rules.steps, down: MAX_HEIGHT })
  return lost.map((problem) =>
    isCutOff(problem)
      ? { ...problem, cause: byDropping[roles.indexOf(problem)] ? 'drop' : 'ledge' }
      : problem,
  )
}
