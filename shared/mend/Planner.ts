import type { Aim } from './aims'
import { Jumper } from './Jumper'
import type { Work } from './mend'
import { NO_TASKS, type Scout } from './moves'
import type { Node, Plot, Site, Task } from './Site'
import { walkMoves } from './walkMoves'

const VISITS_BETWEEN_PAUSES = 2000
const MAX_VISITS = 1_000_000

interface Visit {
  readonly node: Node
  readonly tasks: readonly Task[]
}

export interface Terms {
  /** Tasks to take as done. */
  readonly given: readonly Task[]
  /** How many more there may be. */
  readonly most: number
  may(this: void, work: Work, node: Node): boolean
}

/** Finds the fewest changes that would open a way, by a rough model of each mode. */
export class Planner {
  readonly #jumpers = new Map<Plot, Jumper>()

  constructor(readonly site: Site) {}

  /** `null` in a walk level. */
  jumperAt(node: Node): Jumper | null {
    const plot = this.site.plotOf(node)
    if (plot.level.mode === 'walk') return null
    if (!this.#jumpers.has(plot)) this.#jumpers.set(plot, new Jumper(this.site, plot))
    return this.#jumpers.get(plot)!
  }

  /** The tasks to add to those given. Each cell keeps only the cheapest way to it, with the changes made on that way. */
  *plan(aim: Aim, { given, most, may }: Terms): Generator<void, readonly Task[] | null> {
    const { site } = this
    /** One more than the fewest tasks that lead to each node. */
    const costs = new Uint8Array(site.size)
    const byCost: Visit[][] = [aim.sources.map((node) => ({ node, tasks: NO_TASKS }))]
    for (const node of aim.sources) costs[node] = 1
    let found: readonly Task[] | null = null
    let limit = most
    let done = NO_TASKS
    let supposed = given
    const scout: Scout = {
      site,
      goal: aim.goal,
      shut: aim.shut,
      // What has been laid is never taken out again.
      may: (work, node) =>
        may(work, node) &&
        site.allows(work, node) &&
        !(work === 'gap' && supposed.some((task) => task.node === node)),
      arrive(entered, more) {
        const cost = done.length + more.length
        const node = aim.goal.has(entered) ? entered : (site.teleports.get(entered) ?? entered)
        // The check has shown what can be done with no change, whatever the model thinks.
        if (cost > limit || (cost > 0 ? aim.isOnThisSide(node) : !aim.isOnTheWay?.(node))) return
        if (costs[node] && costs[node]! <= cost + 1) return
        const tasks = more.length > 0 ? [...done, ...more] : done
        costs[node] = cost + 1
        if (aim.isEnd(node)) [found, limit] = [tasks, cost - 1]
        else (byCost[cost] ??= []).push({ node, tasks })
      },
    }
    let visits = 0
    for (let cost = 0; cost <= limit; cost++) {
      for (const { node, tasks } of byCost[cost] ?? []) {
        if (limit < Math.max(1, cost) || visits === MAX_VISITS) return found
        if (costs[node]! <= cost) continue
        done = tasks
        supposed = given.length > 0 ? [...given, ...tasks] : tasks
        const jumper = this.jumperAt(node)
        site.supposing(supposed, () => (jumper ? jumper.moves(scout, node) : walkMoves(scout, node)))
        if (++visits % VISITS_BETWEEN_PAUSES === 0) yield
      }
    }
    return found
  }
}
