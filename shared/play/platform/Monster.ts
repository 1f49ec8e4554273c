import { modulo, type Point } from '../../level/geometry'
import { ROLE_BIT, type MonsterRole } from '../../level/role'
import { SHAPED } from '../shapes/levelShapes'
import type { Body } from './Body'
import { GROUND, type Course } from './Course'
import { CELL, CELL_SHIFT, HALF_CELL, STEPS_PER_SECOND } from './tuning'

/** In metres and seconds. A positive speed sets off to the right, or upward for the block. */
const KINDS: Readonly<Record<MonsterRole, { width: number; height: number; speed: number }>> = {
  block: { width: 1.5, height: 1.5, speed: 4 },
  fly: { width: 1.5, height: 1, speed: -8 },
  slime: { width: 1.5, height: 1, speed: 4 },
  snail: { width: 1.5, height: 1, speed: -2 },
}

const OBSTACLES = ROLE_BIT.wall | ROLE_BIT.ladder | SHAPED

/** A patrolling monster. It looks where it is going at each step, so painting turns it at once. */
export class Monster {
  readonly role: MonsterRole
  /** The middle of its underside, in the body's units. */
  x: number
  y: number
  /** Distance a step. */
  speed: number
  /** Where it was a step ago. */
  lastX: number
  lastY: number

  private readonly course: Course
  private readonly reach: number
  private readonly height: number

  constructor(course: Course, role: MonsterRole, home: Point) {
    const { cellWidth, cellHeight } = course.roles.rules.physics
    const { width, height, speed } = KINDS[role]
    const cellsPerStep = speed / STEPS_PER_SECOND / (role === 'block' ? cellHeight : cellWidth)
    this.course = course
    this.role = role
    this.x = this.lastX = home.x * CELL + HALF_CELL
    this.y = this.lastY = (course.height - 1 - home.y) * CELL
    this.speed = Math.sign(speed) * Math.min(HALF_CELL, Math.round(Math.abs(cellsPerStep) * CELL))
    this.reach = Math.min(HALF_CELL, Math.round((width / 2 / cellWidth) * CELL))
    this.height = Math.min(1.5 * CELL, Math.round((height / cellHeight) * CELL))
  }

  step(): void {
    this.lastX = this.x
    this.lastY = this.y
    if (!this.canGo(this.speed)) {
      // One that is boxed in keeps still instead of turning at every step.
      if (!this.canGo(-this.speed)) return
      this.speed = -this.speed
    }
    if (this.role === 'block') this.y += this.speed
    else this.x = modulo(this.x + this.speed, this.course.width * CELL)
  }

  touches(body: Body): boolean {
    const { tuning } = this.course
    const gap = Math.abs(this.course.offset(body.x, this.x)) - this.reach
    const [low, high] = gap < tuning.coreReach ? [0, tuning.head] : [tuning.waist, tuning.waist]
    return gap < tuning.waistReach && body.y + high >= this.y && body.y + low < this.y + this.height
  }

  private canGo(distance: number): boolean {
    const { course } = this
    if (this.role === 'block') {
      const row = (this.y + distance + (distance > 0 ? this.height - 1 : 0)) >> CELL_SHIFT
      return row >= 0 && row < course.height && !course.blocks(this.x >> CELL_SHIFT, row, OBSTACLES)
    }
    const column = (this.x + distance + (distance > 0 ? this.reach - 1 : -this.reach)) >> CELL_SHIFT
    const row = this.y >> CELL_SHIFT
    if (column === this.x >> CELL_SHIFT) return true
    return (
      course.indexAt(column, row) >= 0 &&
      !course.blocks(column, row, OBSTACLES) &&
      course.blocks(column, row - 1, GROUND | SHAPED)
    )
  }
}
