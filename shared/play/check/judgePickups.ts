import { ROLE_BIT } from '../../level/role'
import type { RoleMap } from '../RoleMap'
import type { Findings, Problem } from './problem'

/** Sorts the coins and exits by a map of what is reachable. `others` go between the exits and the coins. */
export function judgePickups(roles: RoleMap, reachable: Uint8Array, others: readonly Problem[]): Findings {
  const exits: Problem[] = []
  const lostCoins: Problem[] = []
  let coins = 0
  for (const index of roles.indicesWith(ROLE_BIT.coin | ROLE_BIT.exit)) {
    const bits = roles.bits[index]!
    if (bits & ROLE_BIT.coin) coins++
    if (reachable[index]) continue
    const { x, y } = roles.cellOf(index)
    if (bits & ROLE_BIT.coin) lostCoins.push({ kind: 'unreachable-coin', x, y })
    if (bits & ROLE_BIT.exit) exits.push({ kind: 'unreachable-exit', x, y })
  }
  return {
    problems: exits.concat(others, lostCoins),
    reachable,
    coins,
    reachableCoins: coins - lostCoins.length,
  }
}

/** For a check that can't tell what is out of reach, and says why. */
export function withoutVerdicts(roles: RoleMap, reachable: Uint8Array, problem: Problem): Findings {
  return { ...judgePickups(roles, reachable, []), problems: [problem] }
}
