import type { Point } from '../../level/geometry'
import { ROLE_BIT } from '../../level/role'
import type { RoleMap } from '../RoleMap'
import type { NamedGoals } from './namedGoals'
import { nameOf } from './nameOf'
import type { Prize } from './problem'

/** An exit or a coin: a tile, or an object with all of its cells. */
export interface Goal extends Prize {
  readonly cells?: readonly Point[]
}

/** The exits and then the coins, each row by row. */
export function listGoals(roles: RoleMap, named: NamedGoals): Goal[] {
  const marked = roles.indicesWith(ROLE_BIT.exit | ROLE_BIT.coin)
  return (['exit', 'coin'] as const).flatMap((role) => {
    const objects = roles.things.filter((thing) => thing.role === role)
    const covered = new Set(objects.flatMap(({ cells }) => cells.map((cell) => roles.indexOf(cell))))
    const tiles = new Map(
      named
        .flat()
        .flatMap((goal) => (goal.role === role && goal.name !== role ? [[roles.indexOf(goal), goal]] : [])),
    )
    const goals: Goal[] = []
    for (const index of marked)
      if (roles.bits[index]! & ROLE_BIT[role] && !covered.has(index))
        goals.push(tiles.get(index) ?? { role, ...roles.cellOf(index) })
    for (const thing of objects) {
      const name = nameOf(thing)
      goals.push({ role, x: thing.x, y: thing.y, cells: thing.cells, ...(name !== role && { name }) })
    }
    return objects.length > 0 ? goals.sort((a, b) => a.y - b.y || a.x - b.x) : goals
  })
}

/** The first cell of a goal that is flagged. */
export function flaggedCell(
  goal: Point & Pick<Goal, 'cells'>,
  roles: RoleMap,
  flags: Uint8Array,
): Point | undefined {
  if (flags[roles.indexOf(goal)]) return goal
  return goal.cells?.find((cell) => flags[roles.indexOf(cell)])
}
