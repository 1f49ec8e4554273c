import type { AvatarPose } from '../../draw/avatarFrames'
import type { Point } from '../../level/geometry'
import { cellInLevel } from '../../level/neighbours'
import { isWalkable, ROLE_BIT } from '../../level/role'
import type { GridPoint } from '../../views/spaces'
import type { View } from '../../views/view'
import type { Arrival, Departure } from '../check/lowerStorey'
import type { Keys } from '../keys'
import { Motion } from '../motion/Motion'
import { nearestTurn } from '../nearestTurn'
import { CELL } from '../platform/tuning'
import type { Device } from '../progress/devices'
import { canPass, touch } from '../progress/progress'
import type { RoleMap } from '../RoleMap'
import { canStep } from '../walk/canStep'
import { stepsToward } from '../walk/stepsToward'
import { strideElevation } from '../walk/strideElevation'
import type { Game, Run } from './game'
import { devicesEntered, planRoute } from './planRoute'

/** Six cells a second. */
export const STEPS_PER_CELL = 10
/** Just past half way, the avatar counts as being in the next cell. */
const ENTERING_STEP = 6
/** After a teleport or a death, time to let go of the keys. */
const ARRIVAL_STEPS = 15
/** A monster's touch holds the player still for this long, and then does nothing for as long again. */
const DAZED_STEPS = 60
/** In cells, between their middles. */
const TOUCHING = 0.6
/** Seen from the side or from above, feet look right near the cell's lower edge, and not in its middle. */
export const FEET_BELOW_CENTRE = 0.4

const centreOf = ({ x, y }: Point): GridPoint => ({ x: x + 0.5, y: y + 0.5 })

export class WalkGame implements Game {
  readonly height = 1.4
  facesLeft = false
  readonly isHidden = false
  readonly crumbled = null
  motion: Motion
  clock = 0
  cell: Point
  /** The cells still to walk, the last one first. */
  route: Point[] = []

  readonly #run: Run
  readonly #roles: RoleMap
  /** The cell being stepped into. Across a shared edge it lies outside the level. */
  #next: Point | null = null
  #progress = 0
  /** What the cell that has been entered will do, once the stride is over. */
  #departure: Departure | undefined
  #pause = 0
  /** The clock at the latest touch of a monster. */
  #touchedAt = -Infinity

  constructor(run: Run, arrival: Arrival) {
    this.#run = run
    this.#roles = run.stage.roles
    this.motion = new Motion(this.#roles)
    this.cell = arrival
    this.arrive(arrival)
  }

  get pose(): AvatarPose {
    return this.#isDazed ? 'hurt' : this.#next ? 'run' : 'idle'
  }

  get trailPoint(): GridPoint {
    return centreOf(this.cell)
  }

  /** Sets off along a shortest path, and says whether there is one. */
  walkTo(target: Point): boolean {
    const path = planRoute(this.#run, this.#nextInLevel ?? this.cell, target)
    if (path) this.route = path.reverse()
    return path !== null
  }

  /** True while a key press would have to wait. */
  get isBetweenCells(): boolean {
    return this.#pause > 0 || this.#isDazed || (this.#next !== null && this.#progress + 1 < STEPS_PER_CELL)
  }

  arrive({ x, y, by }: Arrival): void {
    this.cell = { x, y }
    this.#next = null
    this.#progress = 0
    this.#departure = undefined
    this.#pause = by === 'teleport' || by === 'respawn' ? ARRIVAL_STEPS : 0
    if (by === 'respawn') this.route = []
    if (by === 'start' || by === 'respawn') return
    const index = this.#roles.indexOf(this.cell)
    const devices = this.#run.stage.devicesAt(index)
    this.#enter(index, by === 'edge' ? devices : devices.filter(({ kind }) => kind !== 'teleport'))
  }

  step(keys: Keys, view: View): Departure | undefined {
    this.clock++
    this.#meetMonsters()
    if (this.#next) {
      const inside = this.#nextInLevel
      if (++this.#progress === ENTERING_STEP && inside) {
        const [from, to] = [this.#roles.indexOf(this.cell), this.#roles.indexOf(inside)]
        this.#enter(to, devicesEntered(this.#run, from, to))
      }
      if (this.#progress < STEPS_PER_CELL) return undefined
      if (!inside) return this.#crossingTo(this.#next)
      this.cell = inside
      this.#next = null
      this.#progress = 0
    }
    if (this.#departure) return this.#departure
    if (this.#pause > 0) this.#pause--
    else if (!this.#isDazed) this.#setOff(keys, view)
    return undefined
  }

  forEachTouched(visit: (index: number) => void): void {
    visit(this.#roles.indexOf((this.#progress >= ENTERING_STEP && this.#nextInLevel) || this.cell))
  }

  feet(view: View, between: number): GridPoint {
    // Staggered grids have no straight lines of their own, so the stride is measured out in the view.
    const [from, to] = this.#stride(view, this.#next ?? this.cell)
    const along = (this.#progress + between) / STEPS_PER_CELL
    const point = view.worldToGrid({
      x: from.x + (to.x - from.x) * along,
      y: from.y + (to.y - from.y) * along,
    })
    return view.slanted ? point : { x: point.x, y: point.y + FEET_BELOW_CENTRE }
  }

  /** The height of the feet. */
  elevation(between: number): number {
    const along = this.#next ? (this.#progress + between) / STEPS_PER_CELL : 0
    return strideElevation(this.#roles, this.cell, this.#nextInLevel ?? this.cell, along)
  }

  adapt(): void {
    this.motion = new Motion(this.#roles).carryOn(this.motion, this.clock)
    const hasEntered = this.#progress >= ENTERING_STEP && this.#nextInLevel
    if (this.#next && !hasEntered && !this.#isOpen(this.#next)) {
      this.#next = null
      this.#progress = 0
    }
    this.#replan()
  }

  get #nextInLevel(): Point | null {
    return this.#next && cellInLevel(this.#roles.rules, this.#next)
  }

  get #isDazed(): boolean {
    return this.clock - this.#touchedAt < DAZED_STEPS
  }

  /** A touch costs time and nothing else, so a monster never makes a place unreachable. A stride is finished first. */
  #meetMonsters(): void {
    const { motion, clock, cell } = this
    if (clock - this.#touchedAt < 2 * DAZED_STEPS) return
    const [to, along] = [this.#next ?? cell, this.#progress / STEPS_PER_CELL]
    const { x: toX, y: toY } = nearestTurn(this.#roles.rules, to, cell)
    const x = (cell.x + (toX - cell.x) * along + 0.5) * CELL
    const y = (this.#roles.rules.height - 1 - cell.y - (toY - cell.y) * along) * CELL
    const isTouched = motion
      .monstersNear(y)
      .some(
        ({ track }) => Math.hypot(motion.offset(x, track.xAt(clock)), y - track.yAt(clock)) < TOUCHING * CELL,
      )
    if (isTouched) this.#touchedAt = clock
  }

  #replan(): void {
    const [target] = this.route
    if (target && !this.walkTo(target)) this.route = []
  }

  #setOff(keys: Keys, view: View): void {
    const { cell } = this
    const steps = stepsToward(this.#roles.rules, view, cell, keys)
    if (steps.length > 0) this.route = []
    // A switch on the way may have shut a door.
    if (this.route.length > 0 && !this.#isOpen(this.route.at(-1)!)) this.#replan()
    const guided = this.#run.nextReplayedCell() ?? this.route.pop()
    const wanted = guided ? [guided] : steps.map(({ x, y }) => ({ x: cell.x + x, y: cell.y + y }))
    this.#next = wanted.find((each) => this.#isOpen(each)) ?? null
    if (!this.#next) return wanted[0] && this.#bumpInto(wanted[0])
    const [from, to] = this.#stride(view, this.#next)
    if (Math.abs(to.x - from.x) > 1) this.facesLeft = to.x < from.x
  }

  #bumpInto(place: Point): void {
    const run = this.#run
    const cell = cellInLevel(this.#roles.rules, place)
    const gate =
      cell && run.stage.devicesAt(this.#roles.indexOf(cell)).find((each) => !canPass(run.progress, each))
    if (gate) run.bump(gate)
  }

  #enter(index: number, devices: readonly Device[]): void {
    this.#run.progress = devices.reduce(touch, this.#run.progress)
    const destination = devices.find((device) => device.destination)?.destination
    if (this.#roles.bits[index]! & ROLE_BIT.hazard) this.#departure = 'death'
    else if (destination) this.#departure = { ...destination, by: 'teleport' }
  }

  #isOpen(place: Point): boolean {
    const [run, roles] = [this.#run, this.#roles]
    const cell = cellInLevel(roles.rules, place)
    if (!cell) return this.#crossingTo(place) !== undefined
    const [from, to] = [roles.indexOf(this.cell), roles.indexOf(cell)]
    return (
      canStep(roles, from, to) && devicesEntered(run, from, to).every((each) => canPass(run.progress, each))
    )
  }

  /** Where a step out of the level leads, if the level there lets the player in. */
  #crossingTo(place: Point): Arrival | undefined {
    const [run, { x, y }] = [this.#run, this.cell]
    const crossing = run.stage.crossings.find(
      ({ from, step }) => from.x === x && from.y === y && x + step.x === place.x && y + step.y === place.y,
    )
    if (!crossing) return undefined
    const stage = run.stageOf(crossing.to.level)
    const { roles } = stage
    const index = roles.indexOf(crossing.to)
    const height = this.#roles.heightAt(x, y)
    const rise = roles.heightAt(crossing.to.x, crossing.to.y) - height
    const { mode, steps } = roles.rules
    const hasRoom =
      mode === 'walk'
        ? isWalkable(roles.bits[index]!) && rise <= steps.up && -rise <= steps.down
        : !(roles.bits[index]! & ROLE_BIT.wall)
    const isOpen = hasRoom && stage.devicesAt(index).every((device) => canPass(run.progress, device))
    return isOpen ? { ...crossing.to, by: 'edge', height } : undefined
  }

  #stride(view: View, to: Point): [Point, Point] {
    const end = nearestTurn(this.#roles.rules, to, this.cell)
    return [view.gridToWorld(centreOf(this.cell)), view.gridToWorld(centreOf(end))]
  }
}
