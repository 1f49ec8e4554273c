import { nearestTurn } from '../nearestTurn'
import type { Point } from '../../level/geometry'
import { AIRBORNE, JUMP, LEFT, RIGHT } from './Body'
import type { Course } from './Course'
import { stepBody } from './stepBody'
import { CELL } from './tuning'

const MAX_STEPS = 600
const ROWS_BELOW = 6

/** The path of the feet in a jump from a cell at a run to the left, from standing, and at a run to the right. */
export function jumpArcs(course: Course, cell: Point): Point[][] {
  return [LEFT, 0, RIGHT].map((key) => {
    const body = course.spawn(cell)
    const lowest = body.y - (key ? ROWS_BELOW * CELL : 0)
    body.vx = key === LEFT ? -course.tuning.run : key === RIGHT ? course.tuning.run : 0
    body.timer = 1
    const arc = [course.gridPoint(body)]
    do {
      stepBody(course, body, arc.length === 1 ? key | JUMP : key)
      arc.push(nearestTurn(course, course.gridPoint(body), arc.at(-1)!))
    } while (body.stance === AIRBORNE && (body.vy > 0 || body.y > lowest) && arc.length < MAX_STEPS)
    return arc
  })
}
