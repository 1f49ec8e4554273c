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

/** A shortest walk by A*: the cells after `from`, up to `to`. `null` if there is none. */
export function findPath(roles: RoleMap, from: Point, to: Point): Point[] | null {
  const { rules, bits } = roles
  const [start, goal] = [roles.indexOf(from), roles.indexOf(to)]
  if (goal !== start && !isWalkable(bits[goal]!)) return null
  // Costs count from 1, so that 0 can mean "not seen" and untouched memory is never written.
  const costs = new Int32Array(bits.length)
  const parents = new Int32Array(bits.length)
  const open = new FlatQueue<number>()
  costs[start] = 1
  open.push(start, 0)
  for (let searched = 0; open.length > 0; searched++) {
    const index = open.pop()!
    if (index === goal) {
      const path: Point[] = []
      for (let at = goal; at !== start; at = parents[at]!) path.push(roles.cellOf(at))
      return path.reverse()
    }
    if (searched === LONG_SEARCH && !finishJob(floodWalk(roles, from))[goal]) return null
    const { x, y } = roles.cellOf(index)
    const cost = costs[index]! + 1
    for (const step of neighbourSteps(rules, x, y)) {
      const cell = cellInLevel(rules, { x: x + step.x, y: y + step.y })
      const next = cell ? roles.indexOf(cell) : -1
      if (!cell || (costs[next] && costs[next] <= cost) || !canStep(roles, index, next)) continue
      costs[next] = cost
      parents[next] = index
      open.push(next, cost + leastSteps(rules, to.x - cell.x, to.y - cell.y) * (1 + TIE_BREAK))
    }
  }
  return null
}
