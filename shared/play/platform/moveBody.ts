import { ROLE_BIT } from '../../level/role'
import { moveAmongShapes } from './amongShapes'
import { AIRBORNE, CLIMBING, HOISTING, type Body } from './Body'
import { GROUND, type Course } from './Course'
import { catchesLadderTop, standAt, startHatch, startStepUp } from './footing'
import { CELL, CELL_SHIFT, HALF_CELL } from './tuning'

/** Lands feet that have passed through a top, or that have come sideways into one just below it. */
function land(course: Course, body: Body, fromY: number): boolean {
  const row = (body.y - 1) >> CELL_SHIFT
  const top = (row + 1) * CELL
  const { landing, coreReach } = course.tuning
  // A ladder leads down through a one-way platform.
  const roles = body.stance === CLIMBING && course.ladderAt(body.x, top - 1) ? ROLE_BIT.wall : GROUND
  const borne =
    ((fromY >= top || top - body.y <= landing) && course.blockedAcross(body.x, coreReach, row, roles)) ||
    catchesLadderTop(course, body, top)
  if (!borne || !course.coreFits(body.x, top)) return false
  standAt(course, body, top)
  return true
}

function leadingColumn(x: number, reach: number, direction: number): number {
  return (direction > 0 ? x + reach - 1 : x - reach) >> CELL_SHIFT
}

/** Where a body lies when its leading side touches a column. */
function against(column: number, reach: number, direction: number): number {
  return direction > 0 ? column * CELL - reach : (column + 1) * CELL + reach
}

/** Only the leading side counts, so a waist that has dropped beside a ledge can move away from it. */
function stopWaist(course: Course, body: Body, fromX: number, direction: number): void {
  const { waistReach, waist } = course.tuning
  const column = leadingColumn(body.x, waistReach, direction)
  if (!course.blocks(column, (body.y + waist) >> CELL_SHIFT, ROLE_BIT.wall)) return
  const x = against(column, waistReach, direction)
  if (course.coreFits(x, body.y)) body.x = x
  else if (course.coreFits(fromX, body.y)) body.x = fromX
  body.vx = 0
}

function stopCore(course: Course, body: Body, fromX: number, fromY: number, direction: number): void {
  const { coreReach, head } = course.tuning
  if (body.y > fromY && course.coreFits(body.x, fromY)) {
    if (body.stance === CLIMBING && startHatch(course, body)) return
    body.y = ((body.y + head) >> CELL_SHIFT) * CELL - head - 1
    body.vy = 0
    return
  }
  if (direction !== 0) {
    const hasFooting = body.stance !== AIRBORNE && body.timer > 0
    if (hasFooting && startStepUp(course, body, direction)) return
    const x = against(leadingColumn(body.x, coreReach, direction), coreReach, direction)
    body.x = (x - fromX) * direction >= 0 ? x : fromX
    body.vx = 0
  }
  if (course.coreFits(body.x, body.y)) return
  // In a corner, the wall hid a floor or a ceiling.
  if (body.y < fromY && land(course, body, fromY)) return
  body.y = fromY
  body.vy = 0
  if (!course.coreFits(body.x, fromY)) body.x = fromX
}

function moveOnce(course: Course, body: Body, dx: number, dy: number): void {
  const { x: fromX, y: fromY } = body
  if (course.hasShapesNear(fromX, fromY)) return moveAmongShapes(course, body, dx, dy)
  const direction = dx > 0 ? 1 : dx < 0 ? -1 : 0
  body.x += dx
  body.y += dy
  const descending = body.stance === AIRBORNE ? dy <= 0 : dy < 0
  const landed = descending && land(course, body, fromY)
  if (direction !== 0) stopWaist(course, body, fromX, direction)
  if (!landed && !course.coreFits(body.x, body.y)) stopCore(course, body, fromX, fromY, direction)
}

/** Moves a body by its velocity, in pieces too short to pass through a wall. */
export function moveBody(course: Course, body: Body): void {
  const fastest = Math.max(Math.abs(body.vx), Math.abs(body.vy))
  if (fastest <= HALF_CELL) return moveOnce(course, body, body.vx, body.vy)
  const pieces = Math.ceil(fastest / HALF_CELL)
  for (let i = 0; i < pieces && body.stance !== HOISTING; i++) {
    moveOnce(course, body, (body.vx / pieces) | 0, (body.vy / pieces) | 0)
  }
}
