import { clamp, modulo } from '../../level/geometry'
import { ROLE_BIT } from '../../level/role'
import { DASH, DOWN, JUMP, LEFT, RELEASE, RIGHT, UP, type Keys } from '../keys'
import { canJumpAgain, jumpInAir, startDash, wallBeside } from './abilities'
import {
  AIRBORNE,
  CLIMBING,
  DASHING,
  GONE,
  HOISTING,
  HURT,
  SPRUNG,
  STANDING,
  TUNNELLING,
  type Body,
} from './Body'
import type { Course } from './Course'
import { standAt } from './footing'
import { stepInMotion } from './inMotion'
import { moveBody } from './moveBody'
import { CELL, CELL_SHIFT, HALF_CELL, HURT_STEPS } from './tuning'

/**
 * A body comes to rest on a lattice too fine to see. Runs that end in the same place then end in the very
 * same state, which is what lets the check join its moves together and keep them from edit to edit.
 */
const REST_ACROSS = CELL / 32
const REST_UPWARD = CELL / 8
/** So does a bounce begin, at one of a few speeds each way. */
const BOUNCE_ACROSS = CELL / 4
const BOUNCE_SPEEDS = 3
/** The share of its speed that a jump keeps when it is cut short. */
const CUT_SHORT = 0.4
/** The share of the fastest fall at which a wall jumper slides down a wall. */
const WALL_SLIDE = 0.3

function accelerate({ tuning, isSlipping }: Course, body: Body, keys: Keys): void {
  const gain = body.stance === STANDING && !isSlipping ? 2 * tuning.push : tuning.push
  const loss = isSlipping ? (tuning.push + 1) >> 1 : (body.stance === AIRBORNE ? 2 : 4) * tuning.push
  const was = body.vx
  let vx = was
  if (keys & LEFT) vx -= gain
  else if (was < 0) vx += loss
  if (keys & RIGHT) vx += gain
  else if (was > 0) vx -= loss
  body.vx = (was < 0 && vx > 0) || (was > 0 && vx < 0) ? 0 : clamp(vx, -tuning.run, tuning.run)
}

function holdsLadder(course: Course, x: number, y: number): boolean {
  return course.ladderAt(x, y + course.tuning.waist) || course.ladderAt(x, y - 1)
}

function canRestAt(course: Course, body: Body, x: number, y: number): boolean {
  const held = body.stance === CLIMBING ? holdsLadder(course, x, y) : course.holds(x, y)
  return held && course.coreFits(x, y)
}

function glideTo(course: Course, body: Body, x: number): boolean {
  const isOnShapes = body.stance === STANDING && course.hasShapesNear(x, body.y)
  const reach = 2 * REST_ACROSS
  const y = (isOnShapes ? course.groundUnder(x, body.y + reach, body.y - reach) : null) ?? body.y
  if (!canRestAt(course, body, x, y)) return false
  body.x = x
  body.y = y
  return true
}

/** Glides on to the next point of the lattice, or back to the last where that would be over an edge. */
function settle(course: Course, body: Body, heading: number): void {
  const behind = body.x & -REST_ACROSS
  if (behind !== body.x) {
    const ahead = heading < 0 ? behind : behind + REST_ACROSS
    const other = heading < 0 ? behind + REST_ACROSS : behind
    if (!glideTo(course, body, ahead)) glideTo(course, body, other)
  }
  if (body.stance !== CLIMBING) return
  const y = (body.y + REST_UPWARD / 2) & -REST_UPWARD
  if (y !== body.y && canRestAt(course, body, body.x, y)) body.y = y
}

function leaveLadder(course: Course, body: Body): void {
  const row = (body.y >> CELL_SHIFT) - 1
  const overTheTop = body.vy > 0 && course.bears(body.x, row) && course.coreFits(body.x, (row + 1) * CELL)
  if (overTheTop) return standAt(course, body, (row + 1) * CELL)
  body.stance = AIRBORNE
  body.vy = 0
}

/** The key that would take hold of a ladder here, or 0. */
export function grabKeys(course: Course, { x, y }: Body): Keys {
  return (course.ladderAt(x, y + course.tuning.waist) ? UP : 0) | (course.ladderAt(x, y - 1) ? DOWN : 0)
}

/** The keys of the highest jump from here: a climber who is on the way up starts higher. */
export function jumpKeys({ stance }: Body): Keys {
  return stance === CLIMBING ? JUMP | UP : JUMP
}

function changeStance(course: Course, body: Body, keys: Keys): void {
  if (body.stance === CLIMBING) {
    if (!holdsLadder(course, body.x, body.y)) leaveLadder(course, body)
  } else if (keys & (UP | DOWN) && keys & grabKeys(course, body)) {
    if (body.stance === AIRBORNE) body.timer = 0
    body.stance = CLIMBING
    body.vx = body.vy = body.spent = 0
  } else if (body.stance === STANDING && !course.holds(body.x, body.y)) {
    body.stance = AIRBORNE
  }
  if (body.stance === AIRBORNE && body.timer > 0) body.timer--
}

function hoist(course: Course, body: Body): void {
  const heading = body.vx
  body.x += body.vx
  body.y += body.vy
  if (--body.timer > 0) return
  standAt(course, body, Math.round(body.y / CELL) * CELL)
  body.vx = 0
  settle(course, body, heading)
}

/** A hurt body passes through everything but the ground and the level's sides. */
function tumble(course: Course, body: Body): void {
  const { gravity, maxFall, waistReach } = course.tuning
  body.x += body.vx
  body.y += body.vy
  body.vy = Math.max(body.vy - gravity, -maxFall)
  if (!course.wrap) body.x = clamp(body.x, waistReach, course.width * CELL - waistReach)
  const isGrounded = body.y <= 0 && course.blocks(body.x >> CELL_SHIFT, -1, ROLE_BIT.wall)
  if (--body.timer > 0 && !isGrounded) return
  if (isGrounded) body.y = 0
  body.stance = AIRBORNE
  body.timer = 0
  freeBody(course, body)
}

/** Lifts a body out of a wall that it has fallen into, or that was painted over it. */
export function freeBody(course: Course, body: Body): void {
  if (body.stance === HURT || body.stance === HOISTING || body.stance === TUNNELLING) return
  course.setOut(body)
  while (body.y < course.height * CELL && !course.coreFits(body.x, body.y)) {
    body.y = ((body.y >> CELL_SHIFT) + 1) * CELL
    body.vy = 0
    body.stance = AIRBORNE
  }
}

export function knockBack({ tuning }: Course, body: Body): void {
  body.stance = HURT
  body.timer = HURT_STEPS
  body.vx = (-body.vx / 2) | 0
  body.vy = tuning.jump >> 1
}

/** Along the ground it follows slopes, and in the air it keeps its height. A wall ends it. */
function dash(course: Course, body: Body): void {
  const { run } = course.tuning
  const { timer, spent } = body
  const isGrounded = course.holds(body.x, body.y)
  body.timer = 0
  body.stance = isGrounded ? STANDING : AIRBORNE
  moveBody(course, body)
  if (body.stance === HOISTING) return
  body.spent = spent
  if (timer > 1 && body.vx !== 0) {
    body.stance = DASHING
    body.timer = timer - 1
    return
  }
  body.vx = clamp(body.vx, -run, run)
  body.stance = AIRBORNE
  body.timer = 0
}

/** Says whether that is all for this step. */
function applyAbility(course: Course, body: Body, keys: Keys): boolean {
  if ((keys & JUMP && jumpInAir(course, body)) || (keys & DASH && startDash(course, body, keys))) return true
  const isRising = body.stance === AIRBORNE && body.vy > 0 && !(body.spent & SPRUNG)
  if (keys & RELEASE && course.tuning.cutsJumps && isRising) body.vy = (body.vy * CUT_SHORT) | 0
  return false
}

function fastestFall(course: Course, body: Body, keys: Keys): number {
  const { maxFall } = course.tuning
  const side = body.vy < 0 && keys & (LEFT | RIGHT) ? wallBeside(course, body) : 0
  return side !== 0 && keys & (side > 0 ? RIGHT : LEFT) ? Math.ceil(maxFall * WALL_SLIDE) : maxFall
}

function isOverSpring(course: Course, x: number, row: number): boolean {
  const { coreReach, pickupX } = course.tuning
  for (let column = (x - coreReach) >> CELL_SHIFT; column <= (x + coreReach) >> CELL_SHIFT; column++) {
    const apart = Math.abs(column * CELL + HALF_CELL - x)
    if (course.bitsAt(column, row) & ROLE_BIT.spring && apart < coreReach + pickupX) return true
  }
  return false
}

/** A spring fills the lower half of its cell, and throws a body that comes down on it or walks into it. */
function bounce(course: Course, body: Body): void {
  const { x, y, vy, stance } = body
  const top = (y & -CELL) + HALF_CELL
  // A fast fall may not stop in the lower half.
  if (stance === CLIMBING || vy > 0 || y + vy > top || !isOverSpring(course, x, y >> CELL_SHIFT)) return
  if (course.coreFits(x, top)) body.y = top
  const onLattice = (x + BOUNCE_ACROSS / 2) & -BOUNCE_ACROSS
  if (course.coreFits(onLattice, body.y)) body.x = onLattice
  const { run } = course.tuning
  body.vx = ((Math.round((BOUNCE_SPEEDS * body.vx) / run) * run) / BOUNCE_SPEEDS) | 0
  body.stance = AIRBORNE
  body.timer = 0
  body.vy = course.tuning.spring
  body.spent = SPRUNG
}

/** Whether pressing `JUMP` now would do anything. */
export function canJump(course: Course, body: Body): boolean {
  const { stance, timer } = body
  if (stance !== STANDING && stance !== AIRBORNE && stance !== CLIMBING) return false
  return timer > 0 || canJumpAgain(course, body) || wallBeside(course, body) !== 0
}

function control(course: Course, body: Body, keys: Keys): void {
  const { climb, gravity, maxFall, jump } = course.tuning
  const heading = body.vx
  if (body.stance === CLIMBING) body.vy = keys & UP ? climb : keys & DOWN ? -climb : 0
  moveBody(course, body)
  if (body.stance === HOISTING) return
  accelerate(course, body, keys)
  if (keys & JUMP && body.timer > 0) {
    body.stance = AIRBORNE
    body.timer = 0
    body.vy = jump
    return
  }
  const isPlain = course.abilities === 0 && !(keys & RELEASE)
  if (!isPlain && applyAbility(course, body, keys)) return
  if (body.stance === AIRBORNE)
    body.vy = Math.max(body.vy - gravity, -(isPlain ? maxFall : fastestFall(course, body, keys)))
  changeStance(course, body, keys)
  if (course.hasSprings) bounce(course, body)
  if (body.atRest && !course.isCarried) settle(course, body, heading)
}

function stepFreely(course: Course, body: Body, keys: Keys): void {
  if (!course.isUneventful) course.setOut(body)
  if (body.stance === HOISTING) hoist(course, body)
  else if (body.stance === DASHING) dash(course, body)
  else if (body.stance === HURT) tumble(course, body)
  else control(course, body, keys)
}

/** One sixtieth of a second, which it adds to the course's clock. Play and the check both come through here. */
export function stepBody(course: Course, body: Body, keys: Keys): void {
  if (body.stance === GONE) return
  if (course.hasMotion) stepInMotion(course, body, keys, stepFreely)
  else {
    course.clock++
    stepFreely(course, body, keys)
  }
  const span = course.width * CELL
  if (course.wrap && (body.x < 0 || body.x >= span)) body.x = modulo(body.x, span)
}
