import { modulo } from '../../../level/geometry'
import type { Crumbled } from '../../motion/ledges'
import type { Body } from '../../platform/Body'
import type { Course } from '../../platform/Course'
import type { Moment, Zone } from './Scene'

const STEPS_BETWEEN_TRIES = 20
/** About the middle of a jump. */
const LEAD = 30
/** In steps of running: a lift that is further off than this by then is out of reach. */
const IN_RANGE = 60
/** Nobody is asked to ride round more often than this for two things to line up. */
const MAX_ROUNDS = 16

const spread = (period: number, count: number): number[] =>
  Array.from({ length: count }, (_, i) => Math.floor((i * period) / count))

/** The times in its round worth setting off at for a zone: when a lift is nearest, and all through any other's. */
export function timesToTry(
  { motion, tuning }: Course,
  { kind, period, mover }: Zone,
  body: Body,
  most: number,
): number[] {
  const count = Math.ceil(period / STEPS_BETWEEN_TRIES)
  if (kind !== 'lift') return spread(period, Math.min(count, most))
  const { track, reach, height } = mover!
  const distanceAt = (clock: number): number =>
    Math.max(0, Math.abs(motion.offset(body.x, track.xAt(clock))) - reach) / tuning.run +
    Math.abs(body.y - track.yAt(clock) - height) / tuning.climb
  const near = spread(period, count)
    .map((time) => ({ time, distance: distanceAt(time + LEAD) }))
    .filter(({ distance }) => distance < IN_RANGE)
    .sort((a, b) => a.distance - b.distance)
  // While it pauses, one time is as good as another.
  const unlike = near.filter(({ distance }, i) => distance !== near[i - 2]?.distance)
  return unlike.slice(0, most).map(({ time }) => time)
}

function delayed(crumbled: Crumbled | null, by: number): Crumbled | null {
  if (!crumbled) return null
  const { id, since, until, earlier } = crumbled
  return { id, since: since + by, until: until + by, earlier: delayed(earlier, by) }
}

/** The same moment some rounds of `own` steps later, when a zone's clock is as near as it gets to a time. */
export function linedUp(
  { clock, mercy, crumbled }: Moment,
  own: number,
  { period }: Zone,
  time: number,
): Moment {
  const lateness = (wait: number): number => modulo(clock + wait - time, period)
  const waits = own === 1 ? [modulo(time - clock, period)] : spread(own * MAX_ROUNDS, MAX_ROUNDS)
  const wait = waits.reduce((best, each) => (lateness(each) < lateness(best) ? each : best))
  return { clock: clock + wait, mercy, crumbled: delayed(crumbled, wait) }
}
