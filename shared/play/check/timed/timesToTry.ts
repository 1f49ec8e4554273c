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

/** A part of a round that is shorter than this share of it may fall between tries that are spread evenly. */
const BRIEF = 1 / 3

/** The times around what a zone does only briefly: a ledge's being there or gone, or a monster's leaving its post. */
function briefTimes({ period, ledge, mover }: Zone, most: number): number[] {
  if (ledge) {
    const { onSteps, offSteps, delay } = ledge
    if (period === 1 || Math.min(onSteps, offSteps) >= BRIEF * period) return []
    const begins = delay + (onSteps < offSteps ? 0 : onSteps)
    return [begins, begins - LEAD].map((time) => modulo(time, period))
  }
  if (!mover) return []
  const { track } = mover
  const times = spread(period, Math.ceil(period / STEPS_BETWEEN_TRIES))
  const moving = times.filter(
    (time) => track.xAt(time) !== track.xAt(time + 1) || track.yAt(time) !== track.yAt(time + 1),
  )
  if (moving.length >= BRIEF * times.length) return []
  return spread(moving.length, Math.min(moving.length, most)).map((i) => moving[i]!)
}

/** The times in its round worth setting off at for a zone: when a lift is nearest, and all through any other's. */
export function timesToTry({ motion, tuning }: Course, zone: Zone, body: Body, most: number): number[] {
  const { kind, period, mover } = zone
  const count = Math.ceil(period / STEPS_BETWEEN_TRIES)
  if (kind !== 'lift') return [...spread(period, Math.min(count, most)), ...briefTimes(zone, most)]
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
