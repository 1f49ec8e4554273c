import { ROLE_BIT } from '../../level/role'
import { AIRBORNE, HOISTING, STANDING, type Body } from './Body'
import type { Course } from './Course'
import { CELL, CELL_SHIFT, MAX_HOIST_STEPS, STEP_UP_STEPS } from './tuning'

export function standAt({ tuning }: Course, body: Body, y: number): void {
  body.y = y
  body.vy = 0
  body.stance = STANDING
  body.timer = tuning.grace
  body.spent = 0
}

/** A ladder catches falling feet anywhere in its top cell. */
export function catchesLadderTop(course: Course, { x, y, stance }: Body, top: number): boolean {
  return (
    stance === AIRBORNE && top - y <= course.tuning.waist && course.ladderEndsAt(x, (top >> CELL_SHIFT) - 1)
  )
}

/** Hands the body over to a set movement that ends at rest on top of a row. */
function startHoist(body: Body, top: number, forward: number, steps: number): void {
  body.stance = HOISTING
  body.timer = steps
  body.vx = (forward / steps) | 0
  body.vy = ((top - body.y) / steps) | 0
}

/**
 * As in the tower game, a climber goes up through a one-row platform that is in the way, if the ladder was
 * stepped onto or has been climbed to its end.
 */
export function startHatch(course: Course, body: Body): boolean {
  const { head, waist, climb } = course.tuning
  const atWaist = course.bitsAt(body.x >> CELL_SHIFT, (body.y + waist) >> CELL_SHIFT)
  if (body.timer === 0 && atWaist & ROLE_BIT.ladder) return false
  const row = (body.y + head) >> CELL_SHIFT
  const top = (row + 1) * CELL
  if (!course.coreFits(body.x, top)) return false
  startHoist(body, top, 0, Math.min(MAX_HOIST_STEPS, Math.ceil((top - body.y) / climb)))
  return true
}

export function startStepUp(course: Course, body: Body, direction: number): boolean {
  const { stepForward } = course.tuning
  const top = ((body.y >> CELL_SHIFT) + 1) * CELL
  if (!course.coreFits(body.x, top) || !course.coreFits(body.x + direction * stepForward, top)) return false
  startHoist(body, top, direction * stepForward, STEP_UP_STEPS)
  return true
}
