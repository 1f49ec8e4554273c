/** What a body sets off as it moves. Play and the check both come through here. */
import { IDENTITY_BITS, ROLE_BIT } from '../../level/role'
import type { Arrival, Departure } from '../check/lowerStorey'
import type { Keys } from '../keys'
import type { Mover } from '../motion/movers'
import { isGate, type Device, type Spot } from '../progress/devices'
import { AIRBORNE, Body, BODY_LENGTH, HOISTING, HURT, TUNNELLING } from './Body'
import { GROUND, type Course } from './Course'
import { tunnelAt } from './inMotion'
import { freeBody, knockBack, stepBody } from './stepBody'
import { CELL, CELL_SHIFT, MERCY_STEPS } from './tuning'

type Touch = (device: Device) => void

const NONE: readonly Device[] = []

function isNearDevice(course: Course, x: number, y: number): boolean {
  const { waistReach, head } = course.tuning
  for (let row = y >> CELL_SHIFT; row <= (y + head) >> CELL_SHIFT; row++) {
    for (let column = (x - waistReach) >> CELL_SHIFT; column <= (x + waistReach) >> CELL_SHIFT; column++)
      if (course.bitsAt(column, row) & IDENTITY_BITS) return true
  }
  return false
}

/** A gate is come onto anywhere in its cells, and the rest as coins are. */
function devicesUnder(course: Course, x: number, y: number): readonly Device[] {
  const found: Device[] = []
  const gather = (index: number, gates: boolean): void => {
    for (const device of course.devicesAt(index))
      if (isGate(device) === gates && device.thing.role !== 'tunnel' && !found.includes(device))
        found.push(device)
  }
  course.forEachTouched({ x, y }, (index) => gather(index, false))
  course.forEachInCore(x, y, (index) => gather(index, true))
  return found
}

function devicesEntered(course: Course, { x, y }: Body, fromX: number, fromY: number): readonly Device[] {
  const under = devicesUnder(course, x, y)
  const before = under.length > 0 ? devicesUnder(course, fromX, fromY) : NONE
  return under.filter((device) => !before.includes(device))
}

export function isKilled(course: Course, { x, y }: Body): boolean {
  return (
    (y < -course.tuning.head && !course.rim.openingAt(x >> CELL_SHIFT, -1)) ||
    (course.hasHazards && course.isHarmfulAt(x, y))
  )
}

function meet(course: Course, body: Body, entered: readonly Device[], touch: Touch): Departure | undefined {
  let destination: Spot | null = null
  for (let i = 0; i < entered.length; i++) {
    touch(entered[i]!)
    destination ??= entered[i]!.destination
  }
  if (isKilled(course, body)) return 'death'
  return destination ? { ...destination, by: 'teleport' } : undefined
}

/** The level above can't see a lift or a ledge that comes and goes, so feet on one in the top row stay in this level. */
function isHeldAtTop(course: Course, { x, y, vy }: Body): boolean {
  if (!course.hasMotion || y !== course.height * CELL || vy > 0) return false
  const row = course.height - 1
  return !(course.bitsAt(x >> CELL_SHIFT, row) & (GROUND | ROLE_BIT.ladder))
}

/** The body goes along with its place counted from the cell that it comes into. */
function crossEdge(course: Course, body: Body): Arrival | undefined {
  const crossing = course.rim.openingAt(body.x >> CELL_SHIFT, body.y >> CELL_SHIFT)
  if (!crossing || body.stance === HOISTING || isHeldAtTop(course, body)) return undefined
  const { from, step, to } = crossing
  const state = new Int32Array(BODY_LENGTH)
  body.save(state, 0)
  state[0]! -= (from.x + step.x) * CELL
  state[1]! -= (course.height - 1 - from.y - step.y) * CELL
  return { ...to, by: 'edge', body: [...state] }
}

/** After a step from a point: touches each device that the body has come onto, and says if it is taken elsewhere. */
export function meetAfterStep(
  course: Course,
  body: Body,
  fromX: number,
  fromY: number,
  touch: Touch,
): Departure | undefined {
  if (body.stance === TUNNELLING && body.timer <= 0) {
    const destination = tunnelAt(course, body)
    if (destination) return { ...destination, by: 'teleport' }
    // An edit has taken the tunnel away.
    body.stance = AIRBORNE
  }
  const isNear = course.devices.length > 0 && isNearDevice(course, body.x, body.y)
  const entered = isNear ? devicesEntered(course, body, fromX, fromY) : NONE
  return meet(course, body, entered, touch) ?? crossEdge(course, body)
}

/** A monster that touches a body at the course's clock. */
export function monsterTouching(course: Course, body: Body): Mover | undefined {
  const { motion, tuning, clock } = course
  const monsters = motion.monstersNear(body.y)
  for (let i = 0; i < monsters.length; i++) {
    const { track, reach, height } = monsters[i]!
    const { left, right, bottom, top } = track.bounds
    if (body.y + tuning.head < bottom || body.y >= top + height) continue
    if (Math.abs(course.offset(body.x, (left + right) / 2)) >= (right - left) / 2 + reach + tuning.waistReach)
      continue
    const gap = Math.abs(motion.offset(body.x, track.xAt(clock))) - reach
    if (gap >= tuning.waistReach) continue
    const above = body.y - track.yAt(clock)
    const byCore = gap < tuning.coreReach
    if (above + (byCore ? tuning.head : tuning.waist) >= 0 && above + (byCore ? 0 : tuning.waist) < height)
      return monsters[i]
  }
  return undefined
}

/** After a step: says whether a monster has knocked the body back. */
export function meetMonsters(course: Course, body: Body): boolean {
  if (body.stance !== HURT && course.mercy > 0) course.mercy--
  if (course.mercy > 0 || body.stance === TUNNELLING || !monsterTouching(course, body)) return false
  knockBack(course, body)
  course.mercy = MERCY_STEPS
  return true
}

/** A whole step, with everything running. */
export function stepAmongAll(course: Course, body: Body, keys: Keys, touch: Touch): Departure | undefined {
  const { x, y } = body
  stepBody(course, body, keys)
  const departure = meetAfterStep(course, body, x, y, touch)
  meetMonsters(course, body)
  return departure
}

/** Everything that moves begins again when the player comes into a level, or back after a death. */
export function restartClock(course: Course, { by }: Pick<Arrival, 'by'>): void {
  course.clock = 0
  course.crumbled = null
  course.mercy = by === 'respawn' ? MERCY_STEPS : 0
}

export function meetOnArrival(
  course: Course,
  body: Body,
  { by }: Arrival,
  touch: Touch,
): Departure | undefined {
  if (by === 'start' || by === 'respawn') return undefined
  const under = devicesUnder(course, body.x, body.y)
  return meet(course, body, by === 'edge' ? under : under.filter(({ kind }) => kind !== 'teleport'), touch)
}

function carriedOver(course: Course, { x, y, body: state }: Arrival): Body | null {
  if (!state) return null
  const body = new Body().load(Int32Array.from(state), 0)
  body.x += x * CELL
  body.y += (course.height - 1 - y) * CELL
  if (course.coreFits(body.x, body.y)) return body
  // The level that it left knew nothing of this one's slopes.
  const ground = course.groundUnder(body.x, body.y + CELL, body.y)
  if (ground === null || !course.coreFits(body.x, ground)) return null
  body.y = ground
  return body
}

/** The body of a player who arrives in a level. `null` if one who comes by an edge finds no room. */
export function bodyOnArrival(course: Course, arrival: Arrival): Body | null {
  if (arrival.by !== 'edge') {
    const body = course.spawn(arrival)
    if (arrival.by !== 'start') freeBody(course, body)
    return body
  }
  course.setOut(null)
  const carried = carriedOver(course, arrival)
  if (carried) return carried
  if (course.isSolidAt((arrival.x + 0.5) * CELL, (course.height - arrival.y) * CELL - 1)) return null
  const body = course.spawn(arrival)
  course.setOut(null)
  return course.coreFits(body.x, body.y) ? body : null
}
