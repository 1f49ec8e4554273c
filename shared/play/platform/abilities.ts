import { HERO_ABILITIES, startingAbilities, type Physics } from '../../level/physics'
import { LEFT, RIGHT, type Keys } from '../keys'
import { AIRBORNE, DASHED, DASHING, JUMPED_AGAIN, SPRUNG, STANDING, type Body } from './Body'
import type { Course } from './Course'
import { CELL, DASH_STEPS } from './tuning'

/** A bit for each of `HERO_ABILITIES`. */
export const DOUBLE_JUMP = 1
const WALL_JUMP = 2
export const CAN_DASH = 4

/** `granted` are the roles of the pickups that have been taken. */
export function abilityBits(physics: Physics, granted: readonly string[]): number {
  const held = [...startingAbilities(physics), ...granted]
  return HERO_ABILITIES.reduce((bits, name, i) => (held.includes(name) ? bits | (1 << i) : bits), 0)
}

/** A wall jump starts on a lattice, as a rest ends on one, so that the check can join a climb's jumps together. */
const KICK_ACROSS = CELL / 8
const KICK_UPWARD = CELL / 4

export const isOnLattice = ({ x, y }: Body): boolean => x % KICK_ACROSS === 0 && y % KICK_UPWARD === 0

/** The sides of a level are nothing that can be seen, and the walls above it are another level's. */
function isWallAt(course: Course, x: number, y: number): boolean {
  const isInside = (course.wrap || (x >= 0 && x < course.width * CELL)) && y < (course.height + 1) * CELL
  return isInside && course.isSolidAt(x, y)
}

/** The side that has a wall to jump off: -1, 1, or 0 for none. */
export function wallBeside(course: Course, { x, y, stance, timer }: Body): number {
  if (!(course.abilities & WALL_JUMP) || stance !== AIRBORNE || timer > 0) return 0
  const { waistReach, waist } = course.tuning
  if (isWallAt(course, x + waistReach + KICK_ACROSS, y + waist)) return 1
  return isWallAt(course, x - waistReach - KICK_ACROSS - 1, y + waist) ? -1 : 0
}

export function canJumpAgain({ abilities }: Course, { stance, timer, spent }: Body): boolean {
  return (abilities & DOUBLE_JUMP) !== 0 && stance === AIRBORNE && timer === 0 && !(spent & JUMPED_AGAIN)
}

export function canDash({ abilities }: Course, { stance, spent }: Body): boolean {
  return (abilities & CAN_DASH) !== 0 && (stance === AIRBORNE || stance === STANDING) && !(spent & DASHED)
}

/** Jumps off a wall, or else a second time, if either is possible. */
export function jumpInAir(course: Course, body: Body): boolean {
  const side = wallBeside(course, body)
  if (side !== 0) {
    const x = (side > 0 ? body.x : body.x + KICK_ACROSS - 1) & -KICK_ACROSS
    const y = (body.y + KICK_UPWARD / 2) & -KICK_UPWARD
    if (course.coreFits(x, y)) Object.assign(body, { x, y })
    body.vx = -side * course.tuning.run
    body.spent = 0
  } else if (canJumpAgain(course, body)) body.spent = (body.spent | JUMPED_AGAIN) & ~SPRUNG
  else return false
  body.vy = course.tuning.jump
  return true
}

/** A dash needs one of the two arrows for its direction. */
export function startDash(course: Course, body: Body, keys: Keys): boolean {
  const direction = (keys & RIGHT ? 1 : 0) - (keys & LEFT ? 1 : 0)
  if (direction === 0 || !canDash(course, body)) return false
  body.stance = DASHING
  body.timer = DASH_STEPS
  body.spent |= DASHED
  body.vx = direction * course.tuning.dash
  body.vy = 0
  return true
}
