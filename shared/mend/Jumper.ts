import { jumpOf } from '../edit/levels/platformPhysics'
import { bitsOfRoles, ROLE_BIT, TIMED_BITS } from '../level/role'
import { GATE_BITS } from '../play/progress/devices'
import { SHAPED } from '../play/shapes/levelShapes'
import { NO_TASKS, type Scout } from './moves'
import { NOWHERE, type Node, type Plot, type Site, type Task } from './Site'

/** What a body can be at rest in, with nothing below. */
const HOLDING_BITS = bitsOfRoles(['ladder', 'slopeUp', 'slopeDown']) | SHAPED
const BEARING_BITS = bitsOfRoles(['wall', 'oneWay', 'lift']) | HOLDING_BITS | TIMED_BITS | GATE_BITS
const STOPPING_BITS = bitsOfRoles(['wall', 'hazard', 'teleport']) | SHAPED | TIMED_BITS | GATE_BITS
/** Longer jumps are planned as if they were this long, in cells, which keeps planning quick. */
const LONGEST = 10
/** Feet that come this near to a ledge's top, in cells, land on it. */
const LANDING_SLACK = 0.1
/** A jump is planned to land this many cells past the edge, so that a mend doesn't ask for a perfect one. */
const MARGIN = 0.5

type Tasks = readonly Task[]

/** A rough model of a platform level's hero, in whole cells: a jump goes straight up, across, and straight down. */
export class Jumper {
  readonly #site: Site
  readonly #plot: Plot
  readonly #rows: number
  readonly #columns: number
  readonly #height: number
  readonly #distance: number
  readonly #rise: number

  constructor(site: Site, plot: Plot) {
    const { physics } = plot.level
    const { height, distance } = jumpOf(physics)
    this.#site = site
    this.#plot = plot
    this.#rows = Math.ceil(physics.bodyHeight / physics.cellHeight)
    this.#columns = Math.ceil(physics.bodyWidth / physics.cellWidth)
    this.#height = height
    this.#distance = distance
    this.#rise = Math.min(LONGEST, Math.floor(height + LANDING_SLACK))
  }

  /** A head may brush a ledge that the feet never get to. From one that they do, a jump touches all that is above. */
  hasStoodAt(node: Node, isTouched: (node: Node) => boolean): boolean {
    const { x, y } = this.#plot.roles.cellOf(node - this.#plot.first)
    if (!isTouched(node) || !this.#isHeld(x, y) || this.#bitsAt(x, y) & ROLE_BIT.hazard) return false
    for (let up = 1; up < this.#rows + this.#rise - 1; up++) {
      const above = this.#plot.nodeAt(x, y - up)
      if (above === NOWHERE || this.#site.bitsOf(above) & STOPPING_BITS) return up >= this.#rows || y < up
      if (!isTouched(above)) return false
    }
    return true
  }

  moves(scout: Scout, from: Node): void {
    const { x, y } = this.#plot.roles.cellOf(from - this.#plot.first)
    if (!this.#isHeld(x, y)) return this.#fall(scout, x, y, NO_TASKS, () => true)
    this.#climb(scout, x, y)
    const dug = this.#fit(scout, x, y + 1, NO_TASKS)
    if (dug && (dug.length > 0 || this.#bitsAt(x, y + 1) & ROLE_BIT.ladder))
      this.#fall(scout, x, y + 1, dug, () => true)
    let rising: Tasks | null = NO_TASKS
    for (let peak = 0; peak <= this.#rise && (rising = this.#fit(scout, x, y - peak, rising)); peak++) {
      this.#touch(scout, x, y - peak, rising)
      if (peak > 0 && this.#isHeld(x, y - peak)) this.#arrive(scout, x, y - peak, rising)
      for (const side of [-1, 1]) this.#leap(scout, x, y, peak, side, rising)
    }
  }

  #climb(scout: Scout, x: number, y: number): void {
    const node = this.#plot.nodeAt(x, y)
    const hasLadder = this.#bitsAt(x, y) & ROLE_BIT.ladder
    if (!hasLadder && !scout.may('ladder', node)) return
    const tasks = this.#fit(scout, x, y - 1, hasLadder ? NO_TASKS : [{ node, work: 'ladder' }])
    if (tasks) this.#arrive(scout, x, y - 1, tasks)
  }

  #leap(scout: Scout, x: number, y: number, peak: number, side: number, rising: Tasks): void {
    const carries = (drop: number): number =>
      (this.#distance / 2) * (Math.sqrt(peak / this.#height) + Math.sqrt(drop / this.#height))
    let tasks: Tasks | null = rising
    for (let across = 1; across <= LONGEST; across++) {
      const isInRange = (drop: number): boolean => across === 1 || across - 1 + MARGIN <= carries(drop)
      tasks = isInRange(peak + this.#rise) ? this.#fit(scout, x + side * across, y - peak, tasks) : null
      if (!tasks) return
      this.#fall(scout, x + side * across, y - peak, tasks, isInRange)
    }
  }

  /** Comes down a column, to what is there to land on or to a new ledge. */
  #fall(scout: Scout, x: number, top: number, tasks: Tasks, isInRange: (drop: number) => boolean): void {
    for (let y = top; ; y++) {
      const isThere = isInRange(y - top)
      if (isThere) this.#touch(scout, x, y, tasks)
      if (this.#isHeld(x, y)) return isThere ? this.#arrive(scout, x, y, tasks) : undefined
      const below = this.#plot.nodeAt(x, y + 1)
      if (isThere && below !== NOWHERE && scout.may('ledge', below))
        this.#arrive(scout, x, y, [...tasks, { node: below, work: 'ledge' }])
      const cleared = below === NOWHERE && y >= 0 ? null : this.#fit(scout, x, y + 1, tasks)
      if (!cleared) return
      tasks = cleared
    }
  }

  /** Adds what makes room for a body whose feet are in a cell. `null` if nothing may. */
  #fit(scout: Scout, x: number, y: number, given: Tasks): Tasks | null {
    let tasks = given
    for (let column = x; column < x + this.#columns; column++) {
      for (let row = y; row > y - this.#rows; row--) {
        const node = this.#plot.nodeAt(column, row)
        if (node === NOWHERE) {
          if (row < 0 && this.#plot.nodeAt(column, 0) !== NOWHERE) continue
          return null
        }
        const bits = this.#site.bitsOf(node)
        if (bits & GATE_BITS && scout.shut.has(node)) return null
        const work = bits & ROLE_BIT.wall ? 'gap' : bits & ROLE_BIT.hazard ? 'clearing' : null
        if (!work || tasks.some((task) => task.node === node)) continue
        if (tasks.length >= 2 * this.#rows * this.#columns || !scout.may(work, node)) return null
        tasks = [...tasks, { node, work }]
      }
    }
    return tasks
  }

  #touch(scout: Scout, x: number, y: number, tasks: Tasks): void {
    for (let row = y; row > y - this.#rows; row--) {
      const node = this.#plot.nodeAt(x, row)
      const isMet = node !== NOWHERE && (scout.goal.has(node) || this.#site.teleports.has(node))
      if (isMet) scout.arrive(node, tasks)
    }
  }

  #arrive(scout: Scout, x: number, y: number, tasks: Tasks): void {
    const node = this.#plot.nodeAt(x, y)
    if (node !== NOWHERE) scout.arrive(node, tasks)
  }

  #isHeld(x: number, y: number): boolean {
    return ((this.#bitsAt(x, y + 1) & BEARING_BITS) | (this.#bitsAt(x, y) & HOLDING_BITS)) !== 0
  }

  #bitsAt(x: number, y: number): number {
    const node = this.#plot.nodeAt(x, y)
    if (node !== NOWHERE) return this.#site.bitsOf(node)
    const { height, bottomEdge } = this.#plot.level
    return y >= height && bottomEdge !== 'pit' ? ROLE_BIT.wall : 0
  }
}
