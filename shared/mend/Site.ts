import { modulo, type Point } from '../level/geometry'
import type { Level } from '../level/level'
import { LEDGE_BITS, ROLE_BIT, stackRoles, THING_BITS } from '../level/role'
import { thingsOf } from '../level/things'
import { Motion } from '../play/motion/Motion'
import type { Mover } from '../play/motion/movers'
import { CELL_SHIFT } from '../play/platform/tuning'
import { crossingsOf } from '../play/progress/crossings'
import { devicesOf, switchedFromAfar, type Device, type Spot } from '../play/progress/devices'
import { RoleMap } from '../play/RoleMap'
import type { GameLevels } from '../play/session/gameLevels'
import { SHAPED } from '../play/shapes/levelShapes'
import { Kit } from './Kit'
import { WORK_TABLE, type Brush, type Change, type Work } from './mend'

/** A number for a cell that is unique in the game. */
export type Node = number
export const NOWHERE = -1

/** A change as it is planned, before its tile is chosen. */
export interface Task {
  readonly node: Node
  readonly work: Work
}

/** In steps. */
const LONGEST_TRIP = 10_000
const TAKEN_BITS = THING_BITS | LEDGE_BITS | ROLE_BIT.wall | SHAPED

/** One level of a site. */
export class Plot {
  readonly roles: RoleMap
  readonly motion: Motion
  /** The levels across its edges, each with the place of its first cell among this one's cells. */
  neighbours: readonly (Point & { readonly plot: Plot })[] = []
  #kit: Kit | undefined

  constructor(
    readonly id: string,
    readonly level: Level,
    readonly first: Node,
    switched: ReadonlySet<string> | undefined,
  ) {
    this.roles = RoleMap.of(level, switched)
    this.motion = new Motion(this.roles)
    for (const lift of this.motion.lifts) this.#markWayOf(lift)
  }

  get kit(): Kit {
    return (this.#kit ??= new Kit(this.level))
  }

  get barredLayers(): Iterable<string> {
    return this.#kit?.barredLayers ?? []
  }

  /** The cell may lie across the seam, or in a neighbour. */
  nodeAt(x: number, y: number): Node {
    const own = this.#ownNodeAt(x, y)
    if (own !== NOWHERE) return own
    for (const neighbour of this.neighbours) {
      const node = neighbour.plot.#ownNodeAt(x - neighbour.x, y - neighbour.y)
      if (node !== NOWHERE) return node
    }
    return NOWHERE
  }

  /** A lift is planned with as if it were all along its way at once, and nothing is built there. */
  #markWayOf({ track, reach }: Mover): void {
    for (let clock = 0; clock < Math.min(track.leadIn + track.period, LONGEST_TRIP); clock++) {
      const [x, row] = [track.xAt(clock), this.level.height - 1 - (track.yAt(clock) >> CELL_SHIFT)]
      for (let column = (x - reach) >> CELL_SHIFT; column <= (x + reach - 1) >> CELL_SHIFT; column++) {
        const node = this.#ownNodeAt(column, row)
        if (node !== NOWHERE) this.roles.bits[node - this.first]! |= ROLE_BIT.lift
      }
    }
  }

  #ownNodeAt(x: number, y: number): Node {
    const { width, height, wrap } = this.level
    const column = wrap ? modulo(x, width) : x
    return column >= 0 && column < width && y >= 0 && y < height ? this.first + y * width + column : NOWHERE
  }
}

/** A game's cells as one board, on which changes can be pencilled in and rubbed out. */
export class Site {
  readonly plots = new Map<string, Plot>()
  readonly size: number = 0
  readonly devices: readonly Device[]
  /** Where each teleport leads. */
  readonly teleports = new Map<Node, Node>()
  #latest: Plot

  constructor({ project, levels }: GameLevels) {
    const things = new Map([...levels].map(([id, level]) => [id, thingsOf(level)]))
    const switched = switchedFromAfar(things)
    for (const [id, level] of levels) {
      this.plots.set(id, new Plot(id, level, this.size, switched.get(id)))
      this.size += level.width * level.height
    }
    this.#latest = this.plots.values().next().value!
    for (const plot of this.plots.values()) {
      const placed = crossingsOf(project, plot.id, (id) => levels.get(id)).map(({ from, step, to }) => {
        const place = { x: from.x + step.x - to.x, y: from.y + step.y - to.y }
        return [to.level, { ...place, plot: this.plots.get(to.level)! }] as const
      })
      plot.neighbours = [...new Map(placed).values()]
    }
    this.devices = [...devicesOf(things).values()].flat()
    for (const { level, thing, destination } of this.devices)
      for (const cell of destination ? thing.cells : [])
        this.teleports.set(this.nodeOf({ ...cell, level }), this.nodeOf(destination!))
  }

  nodeOf({ level, x, y }: Spot): Node {
    return this.plots.get(level)!.nodeAt(x, y)
  }

  plotOf(node: Node): Plot {
    const { first, roles } = this.#latest
    if (node < first || node >= first + roles.bits.length)
      for (const plot of this.plots.values()) if (plot.first <= node) this.#latest = plot
    return this.#latest
  }

  spotOf(node: Node): Spot {
    const { id, roles, first } = this.plotOf(node)
    return { level: id, ...roles.cellOf(node - first) }
  }

  /** Along the longer axis, and the short way round. */
  cellsApart(a: Node, b: Node): number {
    const [from, to] = [this.spotOf(a), this.spotOf(b)]
    const { width, wrap } = this.plotOf(a).level
    const across = Math.abs(from.x - to.x)
    const apart = Math.max(wrap ? Math.min(across, width - across) : across, Math.abs(from.y - to.y))
    return from.level === to.level ? apart : Infinity
  }

  bitsOf(node: Node): number {
    const { roles, first } = this.plotOf(node)
    return roles.bits[node - first]!
  }

  /** Whether the level has what the work takes, and the cell has room for it. */
  allows(work: Work, node: Node): boolean {
    const { kit, level, first } = this.plotOf(node)
    const { removes, lays } = WORK_TABLE[work]
    const index = node - first
    if (removes && !kit.canRemove(removes, index % level.width, Math.floor(index / level.width))) return false
    if (lays.length === 0) return true
    const isGround = work === 'floor' || work === 'ramp'
    return (isGround || !(this.bitsOf(node) & TAKEN_BITS)) && lays.some((role) => kit.usualBrush(role))
  }

  /** Runs `look` while the cells are as some tasks would leave them. */
  supposing<T>(tasks: readonly Task[], look: () => T): T {
    const before = tasks.map(({ node }) => this.bitsOf(node))
    for (const task of tasks) this.#setBits(task.node, this.#bitsAfter(task))
    const seen = look()
    tasks.forEach(({ node }, i) => this.#setBits(node, before[i]!))
    return seen
  }

  changeOf({ node, work }: Task): Change {
    const spot = this.spotOf(node)
    const { kit, level } = this.plotOf(node)
    const { lays } = WORK_TABLE[work]
    const roles = lays.length === 0 && level.mode === 'walk' ? (['floor'] as const) : lays
    const brush = roles.reduce<Brush | null>((found, role) => found ?? kit.brushAt(role, spot), null)
    return { ...spot, work, ...(brush && { brush }) }
  }

  #bitsAfter({ node, work }: Task): number {
    const { kit, level } = this.plotOf(node)
    const { removes, lays } = WORK_TABLE[work]
    const laid = lays.find((role) => kit.usualBrush(role)) ?? (level.mode === 'walk' ? 'floor' : 'none')
    return stackRoles(this.bitsOf(node) & ~removes, ROLE_BIT[laid])
  }

  #setBits(node: Node, bits: number): void {
    const { roles, first } = this.plotOf(node)
    roles.bits[node - first] = bits
  }
}
