/** How a monster without a path goes to and fro. */
import { modulo, type Point } from '../../level/geometry'
import { bitsOfRoles, ROLE_BIT, TIMED_BITS } from '../../level/role'
import { CELL, CELL_SHIFT, HALF_CELL } from '../platform/tuning'
import { GATE_BITS } from '../progress/devices'
import type { RoleMap } from '../RoleMap'
import { SHAPED } from '../shapes/levelShapes'
import { canStep } from '../walk/canStep'
import { stillAt, Track, type Waypoint } from './Track'

export interface Pacer extends Point {
  readonly axis: 'x' | 'y'
  /** Distance a step, with the sign of the way that it sets off. */
  readonly speed: number
  readonly reach: number
  readonly height: number
  /** Steps for which it waits at each end. */
  readonly pause: number
}

/** Doors count as shut, so that where a monster is never depends on the player. */
const OBSTACLES = bitsOfRoles(['wall', 'ladder']) | SHAPED | GATE_BITS | TIMED_BITS
const FOOTING = bitsOfRoles(['wall', 'oneWay']) | SHAPED | GATE_BITS

/** -1 outside the level. Rows count up from the ground here. */
function indexAt({ rules: { width, height, wrap } }: RoleMap, column: number, row: number): number {
  if (row < 0 || row >= height || (!wrap && (column < 0 || column >= width))) return -1
  return (height - 1 - row) * width + modulo(column, width)
}

/** Whether its front may be in a column, or in a row if it goes up and down. */
function isOpen(roles: RoleMap, { x, y, axis }: Pacer, line: number, heading: number): boolean {
  const [column, row] = axis === 'x' ? [line, y >> CELL_SHIFT] : [x >> CELL_SHIFT, line]
  const index = indexAt(roles, column, row)
  if (index < 0) return false
  const bits = roles.bits[index]!
  if (roles.rules.mode === 'walk') {
    const from = axis === 'x' ? indexAt(roles, column - heading, row) : indexAt(roles, column, row - heading)
    const isLevel = from < 0 || (canStep(roles, from, index) && canStep(roles, index, from))
    return isLevel && canStep(roles, index, index) && !(bits & (GATE_BITS | ROLE_BIT.hazard))
  }
  if (bits & OBSTACLES) return false
  if (axis === 'y') return true
  return row === 0
    ? roles.rules.bottomEdge !== 'pit'
    : (roles.bits[index + roles.rules.width]! & FOOTING) !== 0
}

/** How many steps it can take from a place before it must turn. `Infinity` if the way leads all round a tower. */
function stepsAhead(roles: RoleMap, pacer: Pacer, from: number, speed: number): number {
  const { axis, reach, height } = pacer
  const front = axis === 'x' ? (speed > 0 ? reach - 1 : -reach) : speed > 0 ? height - 1 : 0
  for (let steps = 0; ;) {
    const place = from + steps * speed
    if (axis === 'x' && Math.abs(place - from) > (roles.rules.width + 1) * CELL) return Infinity
    const tip = place + speed + front
    const line = tip >> CELL_SHIFT
    const isOwn = axis === 'x' && line === place >> CELL_SHIFT
    if (!isOwn && !isOpen(roles, pacer, line, Math.sign(speed))) return steps
    const room = speed > 0 ? (line + 1) * CELL - 1 - tip : tip - line * CELL
    steps += 1 + Math.floor(room / Math.abs(speed))
  }
}

/** `since` is the clock at which it is where `pacer` says. */
export function pace(roles: RoleMap, pacer: Pacer, since: number): Track {
  const { x, y, axis, pause } = pacer
  let [place, speed, at] = [pacer[axis], pacer.speed, 0]
  const waypoints: Waypoint[] = [{ at, x, y }]
  const setOffs = new Map<string, number>()
  while (speed !== 0 && !setOffs.has(`${place} ${speed}`)) {
    setOffs.set(`${place} ${speed}`, at)
    const steps = stepsAhead(roles, pacer, place, speed)
    if (steps === Infinity) {
      const lap = Math.sign(speed) * roles.rules.width * CELL
      return new Track([...waypoints, { at: at + Math.round(lap / speed), x: place + lap, y }], at, -since)
    }
    place += steps * speed
    speed = -speed
    for (const taken of steps > 0 ? [steps, pause] : [])
      if (taken > 0) waypoints.push({ x, y, [axis]: place, at: (at += taken) })
  }
  const repeatsFrom = setOffs.get(`${place} ${speed}`) ?? 0
  if (at === repeatsFrom) return stillAt(pacer)
  const cycle = waypoints.filter((each) => each.at >= repeatsFrom)
  const [from, to] = cycle.slice(-(pause > 0 ? 3 : 2)) as [Waypoint, Waypoint]
  // Most set off in the middle of the leg that ends their round, and so repeat from the first step.
  const joins = repeatsFrom - pause <= to.at - from.at && waypoints.indexOf(cycle[0]!) === (pause > 0 ? 2 : 1)
  if (!joins) return new Track(waypoints, repeatsFrom, -since)
  return new Track(
    cycle.map((each) => ({ ...each, at: each.at - repeatsFrom })),
    0,
    -repeatsFrom - since,
  )
}

export const middleOfUnderside = ({ rules }: RoleMap, { x, y }: Point): Point => ({
  x: x * CELL + HALF_CELL,
  y: (rules.height - 1 - y) * CELL,
})
