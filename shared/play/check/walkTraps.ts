import { ROLE_BIT } from '../../level/role'
import type { RoleMap } from '../RoleMap'
import { canClimb, canStep } from '../walk/canStep'
import { spread } from '../walk/spread'
import type { Problem } from './problem'

/**
 * The cells that a walker can get to before finishing, and from which no exit can be reached. If none can be
 * reached from the start either, the way back to the start counts instead. Cells that touch are one trap.
 */
export function* walkTraps(roles: RoleMap, start: number, reachable: Uint8Array): Generator<void, Problem[]> {
  const { bits, rules } = roles
  if (!roles.heights || rules.steps.up === rules.steps.down) return []
  const exits = roles.indicesWith(ROLE_BIT.exit).filter((index) => reachable[index])
  const safe = yield* spread(rules, {
    seeds: exits.length > 0 ? exits : [start],
    reached: new Uint8Array(bits.length),
    passes: (to, from) => reachable[from] === 1 && canClimb(roles, from, to),
  })
  if (safe.every((isSafe, index) => isSafe === reachable[index])) return []
  const inPlay =
    exits.length === 0
      ? reachable
      : yield* spread(rules, {
          seeds: [start],
          reached: new Uint8Array(bits.length),
          passes: (from, to) => !(bits[from]! & ROLE_BIT.exit) && canStep(roles, from, to),
        })

  const traps: Problem[] = []
  for (let first = 0; first < bits.length; first++) {
    if (safe[first] || !inPlay[first]) continue
    const group = [first]
    // Marking them as safe keeps them out of the next trap.
    yield* spread(rules, {
      seeds: [first],
      reached: safe,
      passes: (_, to) => inPlay[to] === 1 && group.push(to) > 0,
    })
    const cells = Array.from(Uint32Array.from(group).toSorted(), (index) => roles.cellOf(index))
    traps.push({ kind: 'trap', ...roles.cellOf(first), cells })
  }
  return traps
}
