import { neighbourSteps } from '../level/neighbours'
import { ROLE_BIT } from '../level/role'
import { isGate, type Device, type Spot } from '../play/progress/devices'
import { canPass, NO_PROGRESS, touch } from '../play/progress/progress'
import type { Planner } from './Planner'
import { NOWHERE, type Node, type Site, type Task } from './Site'
import type { Outcome, PlacedProblem } from './Trials'

/** How many keys and switches are tried for a goal that lies behind a door. */
const MOST_OPENERS = 3
/** In a huge level, only this many of the nearest places are set out from. */
const MOST_SOURCES = 50_000

/** Where a way is wanted from, and to. */
export interface Aim {
  /** The nearest to the problem first, which settles ties. */
  readonly sources: readonly Node[]
  readonly goal: ReadonlySet<Node>
  readonly shut: ReadonlySet<Node>
  /** Whether the player gets there as things are. */
  isOnThisSide(node: Node): boolean
  /** Whether it may be passed through with no change, as one trap on the way out of another. */
  isOnTheWay?(node: Node): boolean
  isEnd(node: Node): boolean
}

function neighboursOf(site: Site, node: Node): Node[] {
  const plot = site.plotOf(node)
  const { x, y } = plot.roles.cellOf(node - plot.first)
  return neighbourSteps(plot.level, x, y).map((step) => plot.nodeAt(x + step.x, y + step.y))
}

const nodesOf = (site: Site, { level, thing }: Device): Node[] =>
  thing.cells.map((cell) => site.nodeOf({ ...cell, level }))

/** What the check found, on a site's nodes. */
export class Reach {
  readonly #planner: Planner
  readonly #site: Site
  readonly #outcome: Outcome
  /** 1 where the player can come to rest. */
  readonly #stood: Uint8Array
  readonly #shut: ReadonlySet<Node>

  /** `outcome` is the check's after the tasks. */
  constructor(planner: Planner, outcome: Outcome, tasks: readonly Task[]) {
    const { site } = planner
    this.#planner = planner
    this.#site = site
    this.#outcome = outcome
    this.#stood = new Uint8Array(site.size)
    site.supposing(tasks, () => {
      for (const { id, first, roles } of site.plots.values()) {
        const { reachable } = outcome.levels.get(id)!
        const jumper = planner.jumperAt(first)
        for (let i = 0; i < reachable.length; i++) {
          if (!reachable[i] || roles.bits[i]! & ROLE_BIT.hazard) continue
          if (!jumper || jumper.hasStoodAt(first + i, this.#isTouched)) this.#stood[first + i] = 1
        }
      }
    })
    this.#shut = new Set(this.#shutGates().flatMap((gate) => nodesOf(site, gate)))
  }

  aimAt(problem: PlacedProblem): Aim {
    return problem.kind === 'trap' ? this.#outOf(problem) : this.#toward(problem)
  }

  /** For a goal behind a door: the keys, switches and abilities that nobody gets to. */
  aimsAtOpeners(problem: PlacedProblem): Aim[] {
    if (problem.kind === 'trap' || !problem.reason) return []
    const own = this.#site.nodeOf(problem)
    return this.#site.devices
      .filter((device) => !isGate(device) && device.kind !== 'teleport')
      .filter((device) => !nodesOf(this.#site, device).some((node) => node === own || this.#isTouched(node)))
      .slice(0, MOST_OPENERS)
      .map(({ level, thing: { x, y } }) => this.#toward({ level, x, y }))
  }

  readonly #isTouched = (node: Node): boolean => {
    if (node === NOWHERE) return false
    const { id, first } = this.#site.plotOf(node)
    return this.#outcome.levels.get(id)!.reachable[node - first] === 1
  }

  /** Those that nothing in the game opens, and those that the player comes up to and never passes. */
  #shutGates(): Device[] {
    const site = this.#site
    const everything = site.devices.filter((device) => !isGate(device)).reduce(touch, NO_PROGRESS)
    // A wide body doesn't touch the middle of the cell beside a door.
    const near = (node: Node): Node[] =>
      this.#planner.jumperAt(node)
        ? neighboursOf(site, node).flatMap((next) =>
            next === NOWHERE ? [] : [next, ...neighboursOf(site, next)],
          )
        : neighboursOf(site, node)
    return site.devices.filter(isGate).filter((gate) => {
      const nodes = nodesOf(site, gate)
      if (nodes.some(this.#isTouched)) return false
      return (!gate.isSwitched && !canPass(everything, gate)) || nodes.flatMap(near).some(this.#isTouched)
    })
  }

  #toward(spot: Spot): Aim {
    const site = this.#site
    const { level, x, y } = spot
    const thing = site.plots.get(level)!.roles.things.find((each) => each.x === x && each.y === y)
    const goal = new Set((thing?.cells ?? [spot]).map((cell) => site.nodeOf({ ...cell, level })))
    const isOnThisSide = (node: Node): boolean => this.#stood[node] === 1 && !goal.has(node)
    const stood: Node[] = []
    for (let node = 0; node < site.size; node++) if (this.#stood[node]) stood.push(node)
    const sources = this.#brinkOf(stood, isOnThisSide, spot)
    return { sources, goal, shut: this.#shut, isOnThisSide, isEnd: (node) => goal.has(node) }
  }

  #outOf(trap: PlacedProblem): Aim {
    const cellsOf = ({ level, cells = [] }: PlacedProblem): Node[] =>
      cells.map((cell) => this.#site.nodeOf({ ...cell, level }))
    const trapped = new Set(this.#outcome.problems.filter(({ kind }) => kind === 'trap').flatMap(cellsOf))
    const own = new Set(cellsOf(trap))
    return {
      sources: this.#brinkOf([...own], (node) => own.has(node), trap),
      goal: new Set(),
      shut: this.#shut,
      isOnThisSide: (node) => trapped.has(node),
      isOnTheWay: (node) => trapped.has(node) && !own.has(node),
      isEnd: (node) => this.#stood[node] === 1 && !trapped.has(node),
    }
  }

  /** A walker leaves an area only from its edge. */
  #brinkOf(area: readonly Node[], isInside: (node: Node) => boolean, { level, x, y }: Spot): Node[] {
    const site = this.#site
    const distanceOf = (spot: Spot): number =>
      spot.level === level ? Math.hypot(spot.x - x, spot.y - y) : Number.MAX_VALUE
    return area
      .filter((node) => this.#planner.jumperAt(node) || !neighboursOf(site, node).every(isInside))
      .map((node) => ({ node, distance: distanceOf(site.spotOf(node)) }))
      .sort((a, b) => a.distance - b.distance)
      .slice(0, MOST_SOURCES)
      .map(({ node }) => node)
  }
}
