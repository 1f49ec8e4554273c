import FlatQueue from 'flatqueue'
import { finishJob } from '../../job'
import type { Point } from '../../level/geometry'
import { cellInLevel, neighbourSteps, type Topology } from '../../level/neighbours'
import { isWalkable } from '../../level/role'
import { isStaggered } from '../../level/stagger'
import type { RoleMap } from '../RoleMap'
import { canStep } from './canStep'
import { floodWalk } from './floodWalk'

/** A search this long may be hopeless, which a flood finds out many times faster. */
const LONG_SEARCH = 100_000
/** Among equal paths the search follows the one that is nearest its end. Too small to outweigh a step. */
const TIE_BREAK = 1 / 65_536

/** Never more than the true number of steps. */
function leastSteps({ layout, neighbours, wrap, width }: Topology, dx: number, dy: number): number {
  const steps = (across: number): number => {
    const longer = Math.max(Math.abs(across), Math.abs(dy))
    if (isStaggered(layout)) return longer
    return neighbours === 6 ? Math.max(longer, Math.abs(across + dy)) : Math.abs(across) + Math.abs(dy)
  }
  return wrap ? Math.min(steps(dx), steps(dx - width), steps(dx + width)) : steps(dx)
}

function isOutOfReach(roles: RoleMap, from: Point, goal: number): boolean {
  return !roles.things.some(({ role }) => role === 'teleport') && !finishJob(floodWalk(roles, from))[goal]
}

/**
 * A shortest walk by A*: the cells stepped into after `from`, up to `to`. `null` if there is none. `leadsTo` gives the
 * cell where a step ends, which is another after a teleport, or -1 if it mustn't be taken.
 */
export function findPath(
  roles: RoleMap,
  from: Point,
  to: Point,
  leadsTo = (_last: number, next: number): number => next,
): Point[] | null {
  const { rules, bits } = roles
  const [start, goal] = [roles.indexOf(from), roles.indexOf(to)]
  if (goal !== start && !isWalkable(bits[goal]!)) return null
  // Costs count from 1, so that 0 can mean "not seen" and untouched memory is never written.
  const costs = new Int32Array(bits.length)
  const parents = new Int32Array(bits.length)
  const teleports = new Map<number, number>()
  const open = new FlatQueue<number>()
  costs[start] = 1
  open.push(start, 0)
  for (let searched = 0; open.length > 0; searched++) {
    const index = open.pop()!
    if (index === goal) {
      const path: Point[] = []
      for (let at = goal; at !== start; at = parents[at]!) path.push(roles.cellOf(teleports.get(at) ?? at))
      return path.reverse()
    }
    if (searched === LONG_SEARCH && isOutOfReach(roles, from, goal)) return null
    const { x, y } = roles.cellOf(index)
    const cost = costs[index]! + 1
    for (const step of neighbourSteps(rules, x, y)) {
      const cell = cellInLevel(rules, { x: x + step.x, y: y + step.y })
      const entered = cell ? roles.indexOf(cell) : -1
      if (!cell || !canStep(roles, index, entered)) continue
      const next = leadsTo(index, entered)
      if (next < 0 || (costs[next] && costs[next] <= cost)) continue
      if (next === entered) teleports.delete(next)
      else teleports.set(next, entered)
      costs[next] = cost
      parents[next] = index
      open.push(next, cost + leastSteps(rules, to.x - cell.x, to.y - cell.y) * (1 + TIE_BREAK))
    }
  }
  return null
}
