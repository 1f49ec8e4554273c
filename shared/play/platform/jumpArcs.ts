import { roleReader, type RoleReader } from '../../level/cellRoles'
import type { Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { LEFT, RIGHT } from '../keys'
import { nearestTurn } from '../nearestTurn'
import { RoleMap } from '../RoleMap'
import { AIRBORNE } from './Body'
import { Course } from './Course'
import { stepBody } from './stepBody'
import { CELL } from './tuning'

const MAX_STEPS = 600
const ROWS_BELOW = 6

/** Reads the few cells that a jump meets from the level itself, which may be far too large to map at each hover. */
class UnmappedCourse extends Course {
  readonly #roles: RoleReader

  constructor(level: Level) {
    super(new RoleMap(level, new Uint32Array(0)))
    this.#roles = roleReader(level)
  }

  override bitsAt(column: number, row: number): number {
    const index = this.indexAt(column, row)
    return index < 0
      ? super.bitsAt(column, row)
      : this.#roles.at(index % this.width, Math.floor(index / this.width))
  }
}

/** The path of the feet in a jump from a cell: at a run to the left, from standing, and at a run to the right. */
export function jumpArcs(level: Level, cell: Point): Point[][] {
  const course = new UnmappedCourse(level)
  return [LEFT, 0, RIGHT].map((key) => {
    const body = course.spawn(cell)
    const lowest = body.y - ROWS_BELOW * CELL
    body.vx = key === LEFT ? -course.tuning.run : key === RIGHT ? course.tuning.run : 0
    body.vy = course.tuning.jump
    body.stance = AIRBORNE
    const arc = [course.gridPoint(body)]
    while (body.stance === AIRBORNE && (key ? body.y > lowest : body.vy > 0) && arc.length < MAX_STEPS) {
      stepBody(course, body, key)
      arc.push(nearestTurn(course, course.gridPoint(body), arc.at(-1)!))
    }
    return arc
  })
}
