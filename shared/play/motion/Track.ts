import { modulo, type Point } from '../../level/geometry'
import type { MotionSettings, Route } from '../../level/thingMotion'
import { CELL, STEPS_PER_SECOND } from '../platform/tuning'

/** Where a mover is at some step. It goes straight on to the next. */
export interface Waypoint extends Point {
  readonly at: number
}

export const stepsIn = (seconds: number): number => Math.round(seconds * STEPS_PER_SECOND)

/**
 * Where the middle of a mover's underside is at every step, in the body's units. Round a tower x runs on past the
 * seam, and falls back by a whole turn as a lap ends.
 */
export class Track {
  /** After this many steps it all happens again. */
  readonly period: number
  /** The clock from which that holds. */
  readonly leadIn: number
  readonly bounds = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity }
  readonly waypoints: readonly Waypoint[]
  private readonly repeatsFrom: number
  private readonly ahead: number

  /** It repeats from one of the waypoints to the last. `ahead` is how far along them it is when the clock is 0. */
  constructor(waypoints: readonly Waypoint[], repeatsFrom = 0, ahead = 0) {
    this.waypoints = waypoints.length > 1 ? waypoints : [waypoints[0]!, { ...waypoints[0]!, at: 1 }]
    this.repeatsFrom = repeatsFrom
    this.period = this.waypoints.at(-1)!.at - repeatsFrom
    this.leadIn = repeatsFrom > 0 ? repeatsFrom - ahead : 0
    this.ahead = ahead
    const { bounds } = this
    for (const { x, y } of waypoints) {
      bounds.left = Math.min(bounds.left, x)
      bounds.right = Math.max(bounds.right, x)
      bounds.bottom = Math.min(bounds.bottom, y)
      bounds.top = Math.max(bounds.top, y)
    }
  }

  get moves(): boolean {
    const { left, right, bottom, top } = this.bounds
    return left < right || bottom < top
  }

  xAt(clock: number): number {
    const at = this.fold(clock)
    const leg = this.legAt(at)
    const from = this.waypoints[leg]!
    const to = this.waypoints[leg + 1]!
    return (from.x + Math.trunc(((to.x - from.x) * (at - from.at)) / (to.at - from.at))) | 0
  }

  yAt(clock: number): number {
    const at = this.fold(clock)
    const leg = this.legAt(at)
    const from = this.waypoints[leg]!
    const to = this.waypoints[leg + 1]!
    return (from.y + Math.trunc(((to.y - from.y) * (at - from.at)) / (to.at - from.at))) | 0
  }

  /** -1 or 1: the way that it last went along an axis. */
  headingAt(clock: number, axis: 'x' | 'y'): number {
    const { waypoints } = this
    const [leg, legs] = [this.legAt(this.fold(clock)), waypoints.length - 1]
    for (let back = 0; back < legs; back++) {
      const i = modulo(leg - back, legs)
      const heading = Math.sign(waypoints[i + 1]![axis] - waypoints[i]![axis])
      if (heading !== 0) return heading
    }
    return 1
  }

  private fold(clock: number): number {
    const { repeatsFrom } = this
    const at = clock + this.ahead
    return repeatsFrom > 0 && at < repeatsFrom
      ? Math.max(0, at)
      : repeatsFrom + modulo(at - repeatsFrom, this.period)
  }

  private legAt(at: number): number {
    let low = 0
    let high = this.waypoints.length - 1
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if (this.waypoints[middle]!.at <= at) low = middle
      else high = middle
    }
    return low
  }
}

export const stillAt = ({ x, y }: Point): Track => new Track([{ at: 0, x, y }])

/** There and back, or round and round. It pauses at each end, and a loop at its first point. */
export function trackAlong(
  home: Point,
  { points, start, loops }: Route,
  { speed = 0, pause = 0, delay = 0, pauseAtCorners }: MotionSettings,
): Track {
  if (speed === 0) return stillAt(home)
  const last = points.length - 1
  const out = points.map((_, i) => i)
  const order = loops ? out : [...out, ...out.toReversed().slice(1)]
  const waypoints: Waypoint[] = []
  let [time, ahead] = [0, 0]
  order.forEach((index, i) => {
    const point = points[index]!
    const before = points[order[i - 1] ?? index]!
    time += Math.sqrt((point.x - before.x) ** 2 + (point.y - before.y) ** 2) / speed
    const place = { x: home.x + Math.round(point.x * CELL), y: home.y - Math.round(point.y * CELL) }
    const add = (): number =>
      waypoints.push({ ...place, at: Math.max(stepsIn(time), (waypoints.at(-1)?.at ?? -1) + 1) })
    add()
    if (i === start) ahead = waypoints.at(-1)!.at
    if (pause === 0 || i === order.length - 1 || !(pauseAtCorners || index === 0 || index === last)) return
    time += pause
    add()
  })
  return new Track(waypoints, 0, ahead - stepsIn(delay))
}
