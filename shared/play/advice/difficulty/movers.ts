/** What the search needs to know of the things that move. */
import { TIMED_BITS } from '../../../level/role'
import type { Mover } from '../../motion/movers'
import type { Body } from '../../platform/Body'
import type { Course } from '../../platform/Course'
import { footingOf } from '../../platform/inMotion'
import { CELL_SHIFT, STEPS_PER_SECOND } from '../../platform/tuning'
import { reachFrom, type Box } from './reachFrom'

/** Nobody waits longer than this for a lift, or a monster. */
const MAX_WAIT = 60 * STEPS_PER_SECOND
/** Two players who come to one place this close in time can do the same. */
const PHASE_STEPS = 30

function sweeps({ motion }: Course, { track: { bounds }, reach, height }: Mover, box: Box): boolean {
  if (bounds.bottom > box.top || bounds.top + height < box.bottom) return false
  const apart = Math.abs(motion.offset((bounds.left + bounds.right) / 2, (box.left + box.right) / 2))
  return apart <= reach + (bounds.right - bounds.left + box.right - box.left) / 2
}

export const liftsIn = (course: Course, box: Box): Mover[] =>
  course.motion.lifts.filter((lift) => sweeps(course, lift, box))

export const liftUnder = (course: Course, body: Body): Mover | undefined =>
  footingOf(course, body) === 'lift' ? course.liftUnder(body.x, body.y) : undefined

/** Whether a lift, or a ledge that comes and goes, could bear on a body's next step, at this time or at another. */
export function isByMotion(course: Course, { x, y }: Body): boolean {
  const { waistReach, run, head, maxFall } = course.tuning
  const reach = waistReach + run
  const lifts = course.motion.liftsNear(y)
  if (lifts.length > 0) {
    const box = { left: x - reach, right: x + reach, bottom: y - maxFall, top: y + head + maxFall }
    if (lifts.some((lift) => sweeps(course, lift, box))) return true
  }
  for (let row = (y - maxFall) >> CELL_SHIFT; row <= (y + head + maxFall) >> CELL_SHIFT; row++) {
    for (let column = (x - reach) >> CELL_SHIFT; column <= (x + reach) >> CELL_SHIFT; column++)
      if (course.bitsAt(column, row) & TIMED_BITS) return true
  }
  return false
}

/** How long it takes for all that moves within a jump of a body to have come round. 0 if nothing does. */
export function longestWaitAt(course: Course, body: Body): number {
  const { lifts, monsters, ledges } = course.motion
  if (lifts.length + monsters.length + ledges.length === 0) return 0
  const box = reachFrom(course, body)
  const periods = [...lifts, ...monsters]
    .filter((mover) => mover.track.moves && sweeps(course, mover, box))
    .map(({ track }) => track.period + Math.max(0, track.leadIn - course.clock))
  course.forEachCell(box.left, box.bottom, box.right, box.top, (column, row) => {
    const ledge = course.motion.ledgeAt(course.indexAt(column, row))
    if (ledge) periods.push(Math.max(ledge.period, STEPS_PER_SECOND))
  })
  // Two things that keep different times come into step only now and then.
  const rounds = new Set(periods).size > 1 ? 2 : 1
  return Math.min(MAX_WAIT, rounds * Math.max(0, ...periods))
}

/** Where a body can't wait for as long as it likes: how far round the danger is. Otherwise `null`. */
export function phaseOf(course: Course, body: Body): number | null {
  const { motion, tuning, clock } = course
  const { x, y } = body
  const box = { left: x - tuning.waistReach, right: x + tuning.waistReach, bottom: y, top: y + tuning.head }
  const under = course.hasMotion
    ? motion.ledgeAt(course.indexAt(x >> CELL_SHIFT, (y >> CELL_SHIFT) - 1))
    : null
  const period =
    under?.thing.role === 'blink'
      ? under.period
      : motion.monstersNear(y).find((monster) => sweeps(course, monster, box))?.track.period
  return period ? Math.floor((clock % period) / PHASE_STEPS) : null
}
