import { clamp, modulo } from '../../level/geometry'
import { DOWN, JUMP, LEFT, RIGHT, UP, type Keys } from '../keys'
import { AIRBORNE, CLIMBING, HURT, STANDING, HOISTING, type Body } from './Body'
import type { Course } from './Course'
import { moveBody, standOn } from './moveBody'
import { CELL, CELL_SHIFT, HURT_STEPS } from './tuning'

/**
 * A body comes to rest on a lattice too fine to see. Runs that end in the same place then end in the very
 * same state, which is what lets the check join its moves together and keep them from edit to edit.
 */
const REST_ACROSS = CELL / 32
const REST_UPWARD = CELL / 8

function accelerate({ tuning }: Course, body: Body, keys: Keys): void {
  const gain = body.stance === STANDING ? 2 * tuning.push : tuning.push
  const loss = body.stance === AIRBORNE ? 2 * tuning.push : 4 * tuning.push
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
  const held = body.stance === CLIMBING ? holdsLadder(course, x, y) : course.bears(x, (y >> CELL_SHIFT) - 1)
  return held && course.coreFits(x, y)
}

/** Glides on to the next point of the lattice, or back to the last where that would be over an edge. */
function settle(course: Course, body: Body, heading: number): void {
  const behind = body.x & -REST_ACROSS
  if (behind !== body.x) {
    const ahead = heading < 0 ? behind : behind + REST_ACROSS
    const other = heading < 0 ? behind + REST_ACROSS : behind
    if (canRestAt(course, body, ahead, body.y)) body.x = ahead
    else if (canRestAt(course, body, other, body.y)) body.x = other
  }
  const y = (body.y + REST_UPWARD / 2) & -REST_UPWARD
  if (y !== body.y && canRestAt(course, body, body.x, y)) body.y = y
}

function leaveLadder(course: Course, body: Body): void {
  const row = (body.y >> CELL_SHIFT) - 1
  const overTheTop = body.vy > 0 && course.bears(body.x, row) && course.coreFits(body.x, (row + 1) * CELL)
  if (overTheTop) return standOn(body, row)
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
    body.vx = body.vy = 0
  } else if (body.stance === STANDING && !course.bears(body.x, (body.y >> CELL_SHIFT) - 1)) {
    body.stance = AIRBORNE
  }
  if (body.stance === AIRBORNE && body.timer > 0) body.timer--
}

function hoist(course: Course, body: Body): void {
  const heading = body.vx
  body.x += body.vx
  body.y += body.vy
  if (--body.timer > 0) return
  standOn(body, Math.round(body.y / CELL) - 1)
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
  if (--body.timer > 0 && body.y > 0) return
  body.y = Math.max(0, body.y)
  body.stance = AIRBORNE
  body.timer = 0
  freeBody(course, body)
}

/** Lifts a body out of a wall that it has fallen into, or that was painted over it. */
export function freeBody(course: Course, body: Body): void {
  if (body.stance === HURT || body.stance === HOISTING) return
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
  if (body.stance === AIRBORNE) body.vy = Math.max(body.vy - gravity, -maxFall)
  changeStance(course, body, keys)
  if (body.atRest) settle(course, body, heading)
}

/** One sixtieth of a second. Play, the check and the replay of its witnesses all come through here. */
export function stepBody(course: Course, body: Body, keys: Keys): void {
  if (body.stance === HOISTING) hoist(course, body)
  else if (body.stance === HURT) tumble(course, body)
  else control(course, body, keys)
  const span = course.width * CELL
  if (course.wrap && (body.x < 0 || body.x >= span)) body.x = modulo(body.x, span)
}
