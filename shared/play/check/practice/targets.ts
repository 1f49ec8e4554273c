import { bitsOfRoles, ROLE_BIT } from '../../../level/role'
import { CLIMBING, type Body } from '../../platform/Body'
import { GROUND, type Course } from '../../platform/Course'
import { CELL, HALF_CELL } from '../../platform/tuning'
import { SHAPED } from '../../shapes/levelShapes'

/** Positions of the feet: within `reach` of a column's middle, and from `bottom` to `top`. */
interface Zone {
  readonly reach: number
  readonly bottom: number
  readonly top: number
}

/** Nobody comes to rest in these, or not on the cell's floor. */
const NO_FOOTHOLD_BITS = SHAPED | bitsOfRoles(['wall', 'hazard', 'spring', 'teleport', 'door', 'lock'])

const KINDS = ['touch', 'wall-top', 'ladder-top', 'ladder'] as const

/** Something to aim at in a cell: to touch it, or a foothold to come to rest on. */
export interface Target {
  readonly id: number
  readonly kind: (typeof KINDS)[number]
  readonly column: number
  readonly row: number
  /** The middle of its column. */
  readonly x: number
  /** The lowest first. */
  readonly zones: readonly Zone[]
}

function targetAt(
  course: Course,
  column: number,
  row: number,
  kind: Target['kind'],
  ...zones: Zone[]
): Target {
  const id = (row * course.width + column) * KINDS.length + KINDS.indexOf(kind)
  return { id, kind, column, row, x: column * CELL + HALF_CELL, zones }
}

/** Where the core or the waist would collect a coin in a cell. */
export function touchTarget(course: Course, column: number, row: number): Target {
  const { coreReach, waistReach, waist, head, pickupX, pickupY } = course.tuning
  const [bottom, top] = [row * CELL + HALF_CELL - pickupY, row * CELL + HALF_CELL + pickupY - 1]
  const byCore = { reach: coreReach + pickupX - 1, bottom: bottom - head, top }
  const byWaist = { reach: waistReach + pickupX - 1, bottom: bottom - waist, top: top - waist }
  return targetAt(course, column, row, 'touch', byCore, byWaist)
}

/** Standing in a cell or hanging on its ladder, if there is room to. A zone includes what catches the feet. */
export function footholdTargets(course: Course, column: number, row: number): Target[] {
  const { coreReach, ladderReach, waist, landing } = course.tuning
  const [x, y] = [column * CELL + HALF_CELL, row * CELL]
  const targets: Target[] = []
  const add = (kind: Target['kind'], reach: number, bottom: number, top: number): void => {
    const fitsAt = (side: number): boolean =>
      [y, y - waist].some((feet) => feet >= bottom && course.coreFits(side, feet))
    if ([x, x - reach, x + reach].some(fitsAt))
      targets.push(targetAt(course, column, row, kind, { reach, bottom, top }))
  }
  const bits = course.bitsAt(column, row)
  if (bits & NO_FOOTHOLD_BITS || course.bitsAt(column, row - 1) & ROLE_BIT.conveyLeft) return targets
  if (course.bitsAt(column, row - 1) & GROUND) add('wall-top', HALF_CELL + coreReach - 1, y - landing, y)
  else if (course.ladderEndsAt(x, row - 1)) add('ladder-top', HALF_CELL - 1, y - Math.min(waist, CELL - 1), y)
  if (bits & ROLE_BIT.ladder) add('ladder', ladderReach, y - waist, y + CELL)
  return targets
}

/** About how many steps of running and rising lie between a target and a point, give or take some slack. */
export function gapTo(course: Course, target: Target, x: number, y: number, slackX = 0, slackY = 0): number {
  const { run, jump } = course.tuning
  const apart = Math.abs(course.offset(x, target.x))
  let least = Infinity
  for (const { reach, bottom, top } of target.zones) {
    // From beneath a wall, the way to its top leads round the side.
    const aside = target.kind === 'wall-top' && y + slackY < bottom ? Math.abs(apart - reach) : apart - reach
    const across = Math.max(0, aside - slackX) / run
    const upward = Math.max(0, bottom - y - slackY, y - top - slackY) / jump
    least = Math.min(least, across * across + upward * upward)
  }
  return Math.sqrt(least)
}

/** Whether no jump from a body's height comes up to a target. */
export function isTooHigh({ tuning }: Course, { zones }: Target, { y, stance }: Body): boolean {
  const { jump, gravity, climb } = tuning
  const steps = Math.ceil(jump / gravity)
  const peak = y + (stance === CLIMBING ? climb : 0) + steps * jump - (gravity * steps * (steps - 1)) / 2
  return zones[0]!.bottom > peak
}
