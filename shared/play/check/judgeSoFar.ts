import { brokenLinks } from './brokenLinks'
import type { CheckedLevel } from './CheckedLevel'
import { flaggedCell } from './listGoals'
import type { Findings } from './problem'

/** The findings of a search that is still going on. `names` has those of a project's levels, by id. */
export function judgeSoFar(
  levels: ReadonlyMap<string, CheckedLevel>,
  names: ReadonlyMap<string, string> | null,
): Map<string, Findings> {
  const links = brokenLinks(new Map([...levels].map(([id, { facts }]) => [id, facts])), names)
  const findings = new Map<string, Findings>()
  for (const [id, { roles, stock, storey }] of levels) {
    const reachable = new Uint8Array(roles.bits.length)
    storey.markSoFar?.(reachable)
    const prizes = stock.goals.filter((goal) => flaggedCell(goal, roles, reachable))
    const [coins, reachableCoins] = [stock.goals, prizes].map(
      (goals) => goals.filter(({ role }) => role === 'coin').length,
    ) as [number, number]
    findings.set(id, {
      problems: links.get(id)!,
      warnings: [],
      prizes,
      reachable,
      exits: stock.goals.length - coins,
      coins,
      reachableCoins,
    })
  }
  return findings
}
