import { neighbourSteps } from '../level/neighbours'
import { isWalkable, ROLE_BIT } from '../level/role'
import { canClimb } from '../play/walk/canStep'
import { WORK_TABLE, type Work } from './mend'
import { NO_TASKS, type Scout } from './moves'
import { NOWHERE, type Node, type Task } from './Site'

/** What makes a cell safe to walk on, or `null` if nothing may. */
function tasksToEnter(scout: Scout, node: Node): readonly Task[] | null {
  if (scout.shut.has(node)) return null
  const bits = scout.site.bitsOf(node)
  if (isWalkable(bits) && !(bits & ROLE_BIT.hazard)) return NO_TASKS
  const works: Work[] = (['gap', 'clearing', 'floor'] as const).filter(
    (work) => bits & WORK_TABLE[work].removes,
  )
  if (works.length === 0) works.push('floor')
  return works.every((work) => scout.may(work, node)) ? works.map((work) => ({ node, work })) : null
}

/** Adds a ramp to the tasks if the step is too steep, or gives `null` if none would lead that way. */
function withClimb(scout: Scout, from: Node, to: Node, tasks: readonly Task[]): readonly Task[] | null {
  const { site } = scout
  const [here, there] = [site.plotOf(from), site.plotOf(to)]
  const { roles, first } = here
  const rise = (there.roles.heights?.[to - there.first] ?? 0) - (roles.heights?.[from - first] ?? 0)
  if (here !== there) return rise <= roles.rules.steps.up && -rise <= roles.rules.steps.down ? tasks : null
  const isClimbed = (): boolean => canClimb(roles, from - first, to - first)
  if (isClimbed()) return tasks
  const ramp: Task = { node: rise > 0 ? from : to, work: 'ramp' }
  return scout.may('ramp', ramp.node) && site.supposing([...tasks, ramp], isClimbed) ? [...tasks, ramp] : null
}

/** A walker's steps from a cell, through whatever can be changed to let them pass. */
export function walkMoves(scout: Scout, from: Node): void {
  const plot = scout.site.plotOf(from)
  const { x, y } = plot.roles.cellOf(from - plot.first)
  for (const step of neighbourSteps(plot.level, x, y)) {
    const to = plot.nodeAt(x + step.x, y + step.y)
    const clearing = to === NOWHERE ? null : tasksToEnter(scout, to)
    const tasks = clearing && withClimb(scout, from, to, clearing)
    if (tasks) scout.arrive(to, tasks)
  }
}
