import { ROLE_BIT } from '../../level/role'
import type { RoleMap } from '../RoleMap'
import type { Findings, Prize, Problem } from './problem'

/** Sorts the coins and exits by a map of what is reachable. `others` go first: they may be the cause. */
export function judgePickups(roles: RoleMap, reachable: Uint8Array, others: readonly Problem[]): Findings {
  const lost: Record<Prize['role'], Problem[]> = { exit: [], coin: [] }
  const won: Record<Prize['role'], Prize[]> = { exit: [], coin: [] }
  for (const index of roles.indicesWith(ROLE_BIT.coin | ROLE_BIT.exit)) {
    const { x, y } = roles.cellOf(index)
    for (const role of ['exit', 'coin'] as const) {
      if (!(roles.bits[index]! & ROLE_BIT[role])) continue
      if (reachable[index]) won[role].push({ role, x, y })
      else lost[role].push({ kind: `unreachable-${role}`, x, y })
    }
  }
  return {
    problems: others.concat(lost.exit, lost.coin),
    warnings: [],
    prizes: won.exit.concat(won.coin),
    reachable,
    exits: won.exit.length + lost.exit.length,
    coins: won.coin.length + lost.coin.length,
    reachableCoins: won.coin.length,
  }
}

/** For a check that can't tell what is out of reach, and says why. */
export function withoutVerdicts(roles: RoleMap, reachable: Uint8Array, problem: Problem): Findings {
  return { ...judgePickups(roles, reachable, []), problems: [problem] }
}
