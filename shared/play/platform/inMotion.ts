/**
 * What lifts, ledges and tunnels do to a body. Nobody is crushed: a wall scrapes a rider off, and whatever would
 * push a body into a wall passes through it.
 */
import { ROLE_BIT } from '../../level/role'
import { UP, type Keys } from '../keys'
import { regrown, trodden } from '../motion/ledges'
import type { Mover } from '../motion/movers'
import type { Spot } from '../progress/devices'
import { furthest, isFreeAt } from './amongShapes'
import { AIRBORNE, DASHING, HOISTING, HURT, STANDING, TUNNELLING, type Body } from './Body'
import type { Course } from './Course'
import { standAt } from './footing'
import { CELL, CELL_SHIFT, TUNNEL_STEPS } from './tuning'

const topOf = ({ track, height }: Mover, clock: number): number => track.yAt(clock) + height

/** The index of a cell of some role that the feet are on, or -1. The one under their middle comes first. */
function cellUnder(course: Course, { x, y }: Body, role: number): number {
  if ((y & (CELL - 1)) !== 0) return -1
  const row = (y >> CELL_SHIFT) - 1
  const middle = x >> CELL_SHIFT
  if (course.bitsAt(middle, row) & role) return course.indexAt(middle, row)
  if (course.blocks(middle, row, ROLE_BIT.wall | ROLE_BIT.oneWay)) return -1
  const { coreReach } = course.tuning
  for (let column = (x - coreReach) >> CELL_SHIFT; column <= (x + coreReach - 1) >> CELL_SHIFT; column++)
    if (course.bitsAt(column, row) & role) return course.indexAt(column, row)
  return -1
}

const pushOn = (course: Course, body: Body): number =>
  course.motion.ledgeAt(cellUnder(course, body, ROLE_BIT.conveyLeft))?.push ?? 0

/** Only `firm` ground is a place to wait in for ever. */
export function footingOf(course: Course, body: Body): 'firm' | 'lift' | 'conveyor' | 'timed' {
  if (!course.hasMotion || body.stance !== STANDING) return 'firm'
  if (pushOn(course, body) !== 0) return 'conveyor'
  const { isStill } = course
  course.isStill = true
  const isFirm = course.holds(body.x, body.y)
  course.isStill = isStill
  return isFirm ? 'firm' : course.liftUnder(body.x, body.y) ? 'lift' : 'timed'
}

/** Where the tunnel that a body is in the mouth of leads. */
export function tunnelAt(course: Course, { x, y }: Body): Spot | null {
  const column = x >> CELL_SHIFT
  for (let row = y >> CELL_SHIFT; row <= (y + course.tuning.head) >> CELL_SHIFT; row++) {
    if (!(course.bitsAt(column, row) & ROLE_BIT.tunnel)) continue
    for (const { thing, destination } of course.devicesAt(course.indexAt(column, row)))
      if (thing.role === 'tunnel' && destination) return destination
  }
  return null
}

/** Whether `UP` would take a body into a tunnel. */
export const tunnelAhead = (course: Course, body: Body): boolean =>
  body.stance === STANDING && tunnelAt(course, body) !== null

function shove(course: Course, body: Body, dx: number): void {
  const { waistReach } = course.tuning
  const tip = dx > 0 ? waistReach - 1 : -waistReach
  const { x, y } = body
  if (dx === 0) return
  body.x += isFreeAt(course, x + dx, y, tip) ? dx : furthest(dx, (part) => isFreeAt(course, x + part, y, tip))
}

/** Takes a rider along from the last step's clock to this one's. */
function carry(course: Course, body: Body, { track }: Mover): void {
  const { clock } = course
  const dy = track.yAt(clock) - track.yAt(clock - 1)
  // A foot on the ground holds a rider back, unless the lift rises.
  if (dy <= 0 && course.groundUnder(body.x, body.y, body.y) !== null) return
  course.isCarried = true
  const rise = (): void => {
    const y = (dy < 0 ? course.groundUnder(body.x, body.y, body.y + dy) : null) ?? body.y + dy
    if (course.coreFits(body.x, y)) body.y = y
  }
  if (dy > 0) rise()
  shove(course, body, course.motion.offset(track.xAt(clock), track.xAt(clock - 1)))
  if (dy < 0) rise()
}

function catchOn(course: Course, body: Body, lift: Mover, fromY: number): boolean {
  const [before, top] = [topOf(lift, course.clock - 1), topOf(lift, course.clock)]
  const isFalling = body.stance === AIRBORNE
  if (body.y > top || (body.y === top && !isFalling) || body.vy > Math.max(0, top - before)) return false
  const hasMet = fromY >= before || (isFalling && top - body.y <= course.tuning.landing)
  if (!hasMet || !course.coreFits(body.x, top)) return false
  if (body.stance === DASHING) body.y = top
  else if (isFalling || body.stance === STANDING) standAt(course, body, top)
  return body.y === top
}

/** Puts a body that has come into a solid lift back on the side that it came from, if there is room. */
function keepOut(course: Course, body: Body, lift: Mover, fromX: number, fromY: number): void {
  const { clock, motion } = course
  const { coreReach, head } = course.tuning
  const { track } = lift
  const bottom = track.yAt(clock)
  if (body.y + head < bottom) return
  if (fromY + head < track.yAt(clock - 1)) {
    const y = bottom - head - 1
    if (!course.coreFits(body.x, y) || course.groundUnder(body.x, body.y, y + 1) !== null) return
    body.y = y
    body.vy = Math.min(body.vy, bottom - track.yAt(clock - 1), 0)
    return
  }
  const side = motion.offset(fromX, track.xAt(clock - 1))
  const clear = lift.reach + coreReach
  if (body.y >= bottom + lift.height || Math.abs(side) < clear) return
  shove(course, body, Math.sign(side) * clear - motion.offset(body.x, track.xAt(clock)))
  if (body.vx * side < 0) body.vx = 0
}

function meetLifts(course: Course, body: Body, fromX: number, fromY: number): void {
  const lifts = course.motion.liftsNear(fromY)
  for (let i = 0; i < lifts.length; i++) {
    const lift = lifts[i]!
    if (!course.isInLineWith(lift, body.x) || catchOn(course, body, lift, fromY)) continue
    if (lift.thing!.motion?.solid) keepOut(course, body, lift, fromX, fromY)
  }
}

function tread(course: Course, { x, y }: Body): void {
  if ((y & (CELL - 1)) !== 0) return
  const { coreReach } = course.tuning
  const row = (y >> CELL_SHIFT) - 1
  for (let column = (x - coreReach) >> CELL_SHIFT; column <= (x + coreReach - 1) >> CELL_SHIFT; column++) {
    const ledge =
      course.bitsAt(column, row) & ROLE_BIT.crumble && course.motion.ledgeAt(course.indexAt(column, row))
    if (ledge) course.crumbled = trodden(ledge, course.clock, course.crumbled)
  }
}

/** `stepFreely` is the step of a level in which nothing moves. */
export function stepInMotion(
  course: Course,
  body: Body,
  keys: Keys,
  stepFreely: (course: Course, body: Body, keys: Keys) => void,
): void {
  const { x, y, stance } = body
  const lift = stance === STANDING || stance === DASHING ? course.liftUnder(x, y) : undefined
  course.crumbled = regrown(course.crumbled, ++course.clock)
  if (stance === TUNNELLING) {
    body.timer--
    return
  }
  if (keys & UP && tunnelAhead(course, body)) {
    body.stance = TUNNELLING
    body.timer = TUNNEL_STEPS
    body.vx = 0
    return
  }
  course.setOut(body)
  if (lift) carry(course, body, lift)
  if (stance === STANDING && !course.isCarried) {
    const push = pushOn(course, body)
    course.isCarried = push !== 0
    course.isSlipping = cellUnder(course, body, ROLE_BIT.slippery) >= 0
    shove(course, body, push)
  }
  stepFreely(course, body, keys)
  course.isCarried = course.isSlipping = false
  if (course.isStill || body.stance === HURT || body.stance === HOISTING) return
  meetLifts(course, body, x, y)
  // A jump in the very step of a landing has trodden on it too.
  if (body.stance === STANDING || body.vy === course.tuning.jump) tread(course, body)
}
