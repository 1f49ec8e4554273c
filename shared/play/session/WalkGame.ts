import type { AvatarPose } from '../../draw/avatarFrames'
import type { Point } from '../../level/geometry'
import { cellInLevel } from '../../level/neighbours'
import type { GridPoint } from '../../views/spaces'
import type { View } from '../../views/view'
import type { Keys } from '../keys'
import { nearestTurn } from '../nearestTurn'
import type { RoleMap } from '../RoleMap'
import { canStep } from '../walk/canStep'
import { findPath } from '../walk/findPath'
import { stepsToward } from '../walk/stepsToward'
import { strideElevation } from '../walk/strideElevation'
import type { Game } from './game'

/** Six cells a second. */
const STEPS_PER_CELL = 10
/** Seen from the side or from above, feet look right near the cell's lower edge, and not in its middle. */
const FEET_BELOW_CENTRE = 0.4

const centreOf = ({ x, y }: Point): GridPoint => ({ x: x + 0.5, y: y + 0.5 })

export class WalkGame implements Game {
  readonly height = 1.4
  facesLeft = false
  cell: Point
  /** The cells still to walk, the last one first. */
  route: Point[] = []

  readonly #roles: RoleMap
  /** The cell being stepped into. */
  #next: Point | null = null
  #progress = 0

  constructor(roles: RoleMap, from: Point) {
    this.#roles = roles
    this.cell = from
  }

  get pose(): AvatarPose {
    return this.#next ? 'run' : 'idle'
  }

  get trailPoint(): GridPoint {
    return centreOf(this.cell)
  }

  /** Sets off along a shortest path, and says whether there is one. */
  walkTo(target: Point): boolean {
    const path = findPath(this.#roles, this.#next ?? this.cell, target)
    if (path) this.route = path.reverse()
    return path !== null
  }

  /** True while a key press would have to wait. */
  get isBetweenCells(): boolean {
    return this.#next !== null && this.#progress + 1 < STEPS_PER_CELL
  }

  step(keys: Keys, view: View): void {
    if (this.#next && ++this.#progress < STEPS_PER_CELL) return
    this.cell = this.#next ?? this.cell
    this.#progress = 0
    const steps = stepsToward(this.#roles.rules, view, this.cell, keys)
    if (steps.length > 0) this.route = []
    const cells = steps.map(({ x, y }) =>
      cellInLevel(this.#roles.rules, { x: this.cell.x + x, y: this.cell.y + y }),
    )
    this.#next = this.route.pop() ?? cells.find((cell) => cell && this.#isOpen(cell)) ?? null
    if (!this.#next) return
    const [from, to] = this.#stride(view, this.#next)
    if (Math.abs(to.x - from.x) > 1) this.facesLeft = to.x < from.x
  }

  forEachTouched(visit: (index: number) => void): void {
    visit(this.#roles.indexOf(this.#next && 2 * this.#progress > STEPS_PER_CELL ? this.#next : this.cell))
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
    return strideElevation(this.#roles, this.cell, this.#next ?? this.cell, along)
  }

  adapt(): void {
    if (this.#next && !this.#isOpen(this.#next)) this.#next = null
    const [target] = this.route
    if (target && !this.walkTo(target)) this.route = []
  }

  #isOpen(cell: Point): boolean {
    const roles = this.#roles
    return canStep(roles, roles.indexOf(this.cell), roles.indexOf(cell))
  }

  #stride(view: View, to: Point): [Point, Point] {
    const end = nearestTurn(this.#roles.rules, to, this.cell)
    return [view.gridToWorld(centreOf(this.cell)), view.gridToWorld(centreOf(end))]
  }
}
