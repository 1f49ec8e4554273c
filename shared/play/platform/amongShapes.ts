/** How a body moves near slopes and other shapes: across, and then up or down. */
import { clamp } from '../../level/geometry'
import { ROLE_BIT } from '../../level/role'
import { STEEPEST } from '../shapes/pieces'
import { AIRBORNE, CLIMBING, STANDING, type Body } from './Body'
import { GROUND, type Course } from './Course'
import { catchesLadderTop, standAt, startHatch, startStepUp } from './footing'
import { CELL, CELL_SHIFT } from './tuning'

const THINNEST = CELL / 16

/** The most of a distance that can be gone, given that none of it can be and all of it can't. */
export function furthest(distance: number, isFree: (part: number) => boolean): number {
  let free = 0
  let blocked = distance
  while (Math.abs(blocked - free) > 1) {
    // A body is most often against it already.
    const middle = free === 0 && blocked === distance ? Math.sign(distance) : ((free + blocked) / 2) | 0
    if (isFree(middle)) free = middle
    else blocked = middle
  }
  return free
}

/** `tip` is how far ahead of x the waist leads. */
export function isFreeAt(course: Course, x: number, y: number, tip: number): boolean {
  return course.coreFits(x, y) && !course.isSolidAt(x + tip, y + course.tuning.waist)
}

function stopAcross(course: Course, body: Body, dx: number, tip: number): void {
  const { waist, stepForward } = course.tuning
  const { x, y } = body
  const direction = Math.sign(dx)
  const isStep =
    body.stance === STANDING &&
    !course.isSolidAt(x + dx + tip, y + waist) &&
    course.holds(x + dx + direction * stepForward, ((y >> CELL_SHIFT) + 1) * CELL)
  if (isStep && startStepUp(course, body, direction)) return
  body.x += furthest(dx, (part) => isFreeAt(course, x + part, y, tip))
  body.vx = 0
}

function moveAcross(course: Course, body: Body, dx: number): void {
  const { waistReach, stride } = course.tuning
  const tip = dx > 0 ? waistReach - 1 : -waistReach
  const x = body.x + dx
  const isStanding = body.stance === STANDING
  const follows = isStanding || !course.coreFits(x, body.y)
  const reach = Math.ceil(STEEPEST * Math.abs(dx)) + stride
  const ground = follows ? course.groundUnder(x, body.y + reach, isStanding ? body.y - reach : body.y) : null
  if (ground !== null && isFreeAt(course, x, ground, tip)) {
    body.x = x
    body.y = ground
  } else if (isFreeAt(course, x, body.y, tip)) body.x = x
  else stopAcross(course, body, dx, tip)
}

function slide(course: Course, body: Body, dy: number): void {
  const { x, y } = body
  const slip = course.slipFrom(x, y, -dy)
  if (slip !== 0) {
    body.x += slip - furthest(slip, (part) => course.coreFits(x + slip - part, y + dy))
    body.y += dy
    return
  }
  stopUpright(course, body, dy)
  if (course.holds(x, body.y)) standAt(course, body, body.y)
}

function stopUpright(course: Course, body: Body, dy: number): void {
  const { x, y } = body
  body.y += furthest(dy, (part) => course.coreFits(x, y + part))
  body.vy = 0
}

function descend(course: Course, body: Body, dy: number): void {
  const { x, y } = body
  const isFalling = body.stance === AIRBORNE
  const roles = body.stance === CLIMBING && course.ladderAt(x, y + dy) ? ROLE_BIT.wall : GROUND
  const ground = course.groundUnder(x, isFalling ? y + course.tuning.landing : y, y + dy, roles)
  if (ground !== null && course.coreFits(x, ground)) return standAt(course, body, ground)
  if (!course.coreFits(x, y + dy)) return slide(course, body, dy)
  body.y += dy
  const top = (((body.y - 1) >> CELL_SHIFT) + 1) * CELL
  if (catchesLadderTop(course, body, top) && course.coreFits(x, top)) standAt(course, body, top)
}

function ascend(course: Course, body: Body, dy: number): void {
  body.y += dy
  if (course.coreFits(body.x, body.y) || (body.stance === CLIMBING && startHatch(course, body))) return
  body.y -= dy
  stopUpright(course, body, dy)
}

export function moveAmongShapes(course: Course, body: Body, dx: number, dy: number): void {
  const { stance } = body
  // A shape may be as thin as a line.
  const longest = Math.max(THINNEST, 2 * course.tuning.coreReach)
  for (
    let left = dx;
    left !== 0 && body.vx !== 0 && body.stance === stance;
    left -= clamp(left, -longest, longest)
  )
    moveAcross(course, body, clamp(left, -longest, longest))
  if (body.stance !== stance) return
  if (dy > 0) ascend(course, body, dy)
  else if (dy < 0 || stance === AIRBORNE) descend(course, body, dy)
}
