import FlatQueue from 'flatqueue'
import { modulo, type Point } from '../../../level/geometry'
import type { Keys } from '../../keys'
import type { Mover } from '../../motion/movers'
import { abilityBits } from '../../platform/abilities'
import { AIRBORNE, Body, BODY_LENGTH, CLIMBING, GONE, STANDING } from '../../platform/Body'
import { monsterTouching } from '../../platform/encounters'
import { CELL, CELL_SHIFT, HALF_CELL } from '../../platform/tuning'
import { signatureOf, type Progress } from '../../progress/progress'
import type { Departure } from '../lowerStorey'
import type { Mark, Pilot, Watch } from '../moves/Pilot'
import { shuffleTo } from '../moves/shuffle'
import type { Hop } from './Hop'
import type { Phases } from './Phases'
import type { Moment, Zone } from './Scene'
import type { TimedFinder } from './TimedFinder'

/** These are all in steps, or are priced as if they were. */
export const WAIT = 6
const COST_OF_A_STEP = 0.1
const COST_OF_STRAYING = 1.5
const COST_OF_IMPROVISING = 20
/** For each step until it is time to set off. It is more than a step costs, so that waiting is progress. */
const COST_OF_EARLINESS = 0.3
const COST_OF_A_HIT = 30
const COST_OF_BOARDING = 60
const CLOSE = 14
const MAX_STRAYING = 150
const MAX_SHUFFLE = 60
/** A wait or a ride that is longer than this is taken in one go, and priced as this long. */
const LONG_WAIT = 240
/** For which a player who comes out of a tunnel has to be left alone. */
const STEPS_TO_LOOK_ROUND = 15
/** In waypoints. */
const LOOK_AHEAD = 2
const MAX_IMPROVISATIONS = 2500
const MAX_TRIES = 20_000

/** A play's whole state. */
export interface Position {
  readonly state: Int32Array
  readonly moment: Moment
  readonly progress: Progress
}

export interface Driven {
  readonly keys: readonly Keys[]
  /** How many of the hops it stands for. */
  readonly hops: number
  readonly end: Position
  readonly departure?: Departure
}

export interface Crew {
  readonly pilot: Pilot
  readonly finder: TimedFinder
  readonly phases: Phases
  readonly level: string
  readonly mayBeHit: boolean
}

interface Waypoint extends Point {
  readonly state: Int32Array | null
  /** The signature of what the player holds by then. */
  readonly holding: string
  /** The lift that it is on. */
  lift?: Mover
  /** The stretch may end here. */
  readonly isGoal: boolean
  /** About how many steps from here to the last. */
  remaining: number
}

interface Try {
  readonly mark: Mark
  /** The nearest waypoint, and whether the body is in its very state. */
  readonly near: number
  readonly isOnIt: boolean
  /** The latest waypoint that the way here has come close to. */
  readonly reached: number
  /** The steps of long waits on the way here, which cost nothing. */
  readonly spared: number
  readonly cost: number
  isFollowed: boolean
}

/** When to set off for a hop. */
interface Due {
  readonly hop: number
  readonly clock: number
  readonly period: number
}

const isSameDeparture = (a: Departure, b: Departure): boolean =>
  a === 'death' || b === 'death'
    ? a === b
    : a.by === b.by && a.level === b.level && a.x === b.x && a.y === b.y

/**
 * A search for the keys that make some hops with everything running, as far as a place that is safe to wait in. It
 * follows the hops' own keys where it can, waits where that is enough, and improvises where it has to.
 */
export class Stretch {
  private readonly crew: Crew
  private readonly hops: readonly Hop[]
  private readonly start: Position
  /** One before each hop, and one after the last. */
  private readonly waypoints: Waypoint[] = []
  private readonly signatures = new Map<Progress, string>()
  private readonly queue = new FlatQueue<Try>()
  private readonly seen = new Set<string>()
  private readonly satOut = new Set<string>()
  private readonly hits = new Map<Mover, number>()
  /** The waypoint of the try that is being gone on from. */
  private passed = 0
  private spared = 0
  private found: Driven | null = null

  /** `ends` says of each hop whether the stretch may end with it. */
  constructor(crew: Crew, start: Position, hops: readonly Hop[], ends: readonly boolean[]) {
    const { course, situations } = crew.pilot
    this.crew = crew
    this.hops = hops
    this.start = start
    let { progress } = start
    const add = (state: Int32Array | null, { x, y }: Point, isGoal: boolean): void =>
      void this.waypoints.push({ state, x, y, holding: this.signatureOf(progress), isGoal, remaining: 0 })
    const pointOf = (state: Int32Array): Point => ({ x: state[0]!, y: state[1]! })
    for (const [i, { from, moment, touches }] of hops.entries()) {
      add(from, pointOf(from), ends[i - 1] ?? false)
      if (moment)
        this.waypoints[i]!.lift = Object.assign(course, moment, { isStill: false }).liftUnder(
          from[0]!,
          from[1]!,
        )
      progress = situations.ledger.progressAfter(progress, touches)
    }
    const { to, cell, departure } = hops.at(-1)!
    if (to) add(departure ? null : to, pointOf(to), !departure)
    else {
      const { x, y } = course.roles.cellOf(cell!)
      add(null, { x: x * CELL + HALF_CELL, y: (course.height - 1 - y) * CELL }, false)
    }
    for (let i = hops.length - 1; i >= 0; i--) {
      const [here, next] = [this.waypoints[i]!, this.waypoints[i + 1]!]
      here.remaining =
        next.remaining + this.distance(here, next) + COST_OF_EARLINESS * (hops[i]!.cue?.period ?? 1)
    }
  }

  search(): Driven | null {
    const { pilot, finder, mayBeHit } = this.crew
    const { state, moment, progress } = this.start
    const { queue, hits } = this
    const last = this.hops.at(-1)!
    const watch: Watch = {
      minds: (monster) => !!hits.set(monster, (hits.get(monster) ?? 0) + 1),
      hits: mayBeHit ? 'borne' : 'shunned',
    }
    pilot.suppose(progress, abilityBits(pilot.course.roles.rules.physics, progress.abilities))
    pilot.onDepart = (departure) => this.depart(departure)
    pilot.onTouch = null
    const first = pilot.begin(state, { moment, watch })
    pilot.onTouch = (index) => index === last.cell && this.finish(this.hops.length)
    pilot.course.forEachTouched(pilot.body, pilot.onTouch)
    // Waiting here is never given up as more of the same, since it may take many rounds for things to line up.
    let [waiting, waited] = [first, -1]
    this.offer()
    for (
      let tries = 0, improvised = 0;
      !this.found && tries < MAX_TRIES && improvised < MAX_IMPROVISATIONS;
      tries++
    ) {
      const next = queue.pop()
      this.passed = next?.reached ?? 0
      this.spared = next?.spared ?? 0
      if (!next) {
        pilot.rewind(waiting)
        for (let step = 0; step < WAIT * WAIT; step++) pilot.press(0)
        if (!pilot.body.atRest || ++waited > MAX_STRAYING) break
        waiting = pilot.mark()
        this.offer()
      } else if (next.isFollowed) {
        improvised++
        this.improvise(next)
        finder.explore(next.mark, this.offer)
        if (next.isOnIt) finder.runUp(next.mark, this.offer)
      } else {
        next.isFollowed = true
        queue.push(next, next.cost + COST_OF_IMPROVISING)
        this.follow(next)
        this.sitOut(next)
      }
    }
    pilot.onTouch = null
    return this.found
  }

  /** What was most in the way of a search that failed. */
  culprits(near: readonly Zone[]): Zone[] {
    const hitsBy = ({ mover }: Zone): number => this.hits.get(mover!) ?? 0
    const monsters = near.filter((zone) => hitsBy(zone) > 0).sort((a, b) => hitsBy(b) - hitsBy(a))
    const { scene } = this.crew.pilot
    const isOnTheWay = (zone: Zone): boolean =>
      this.waypoints.some((point) => scene.gapTo(zone, point) < 2 * WAIT)
    return monsters.length > 0
      ? monsters.slice(0, 1)
      : near.filter((zone) => zone.kind !== 'monster' && isOnTheWay(zone))
  }

  private distance(from: Point, to: Point): number {
    const { course } = this.crew.pilot
    const { run, jump } = course.tuning
    return Math.abs(course.offset(to.x, from.x)) / run + (2 * Math.abs(to.y - from.y)) / jump
  }

  private signatureOf(progress: Progress): string {
    if (!this.signatures.has(progress)) this.signatures.set(progress, signatureOf(progress))
    return this.signatures.get(progress)!
  }

  private get holding(): string {
    return this.signatureOf(this.crew.pilot.situation.progress)
  }

  private finish(hops: number, departure?: Departure): void {
    const { pilot } = this.crew
    if (this.found) return
    const state = new Int32Array(BODY_LENGTH)
    pilot.body.save(state, 0)
    const end = { state, moment: pilot.moment, progress: pilot.situation.progress }
    this.found = { keys: pilot.history(), hops, end, departure }
  }

  private depart(departure: Departure): void {
    const { pilot, level, mayBeHit } = this.crew
    const { course } = pilot
    const wanted = this.hops.at(-1)!.departure
    if (!wanted || !isSameDeparture(wanted, departure) || this.holding !== this.waypoints.at(-1)!.holding)
      return
    const { clock } = course
    let isAmbushed = false
    if (!mayBeHit && departure !== 'death' && departure.by === 'teleport' && departure.level === level) {
      const body = course.spawn(departure)
      for (; course.clock < clock + STEPS_TO_LOOK_ROUND; course.clock++)
        isAmbushed ||= !!monsterTouching(course, body)
      course.clock = clock
    }
    if (!isAmbushed) this.finish(this.hops.length, departure)
  }

  /** Queues the present moment, unless it ends the search or is like an earlier one. */
  private readonly offer = (): void => {
    const { pilot, phases } = this.crew
    const { body, course } = pilot
    const { holding, waypoints } = this
    if (this.found || body.stance === GONE) return
    let [near, least, straying, isOnIt] = [0, Infinity, Infinity, false]
    let reached = this.passed
    const lift = body.stance === STANDING ? course.liftUnder(body.x, body.y) : undefined
    let last = this.passed + LOOK_AHEAD
    for (let i = 0; i < waypoints.length; i++) {
      const point = waypoints[i]!
      const isDue = point.holding === holding
      // The next device has to be touched on the way to the waypoint after it.
      if (!isDue && waypoints[i - 1]?.holding !== holding) continue
      const gap = this.distance(body, point)
      const isExact = isDue && gap === 0 && point.state !== null && body.equals(point.state, 0)
      if (point.isGoal && isDue && (isExact || this.isNearEnough(i, gap))) return this.finish(i)
      // A later waypoint may be near, and yet behind a wall or far overhead.
      const isAboard = point.lift !== undefined && point.lift === lift
      const isBeside = point.lift ? isAboard : gap < CLOSE
      if ((i < this.passed - 1 || i > last) && !(isAboard || (isBeside && gap <= WAIT))) continue
      if (i >= this.passed && point.lift && !isAboard) last = i
      const cost =
        COST_OF_STRAYING * gap +
        point.remaining -
        this.savingFrom(i) +
        (point.lift && !isAboard ? COST_OF_BOARDING : 0)
      if (isDue && isBeside && (gap < CLOSE || waypoints[i - 1]?.lift !== lift))
        reached = Math.max(reached, i)
      straying = Math.min(straying, gap)
      if (isExact || (!isOnIt && cost < least)) [near, isOnIt] = [i, isExact]
      least = Math.min(least, cost)
    }
    const key = `${isOnIt ? near : ''} ${holding} ${phases.keyOf(body)}`
    if (straying > MAX_STRAYING || this.seen.has(key)) return
    this.seen.add(key)
    const { spared } = this
    const steps = course.clock - this.start.moment.clock - spared
    const cost = least + COST_OF_A_STEP * steps + (pilot.wasHit ? COST_OF_A_HIT : 0)
    this.queue.push({ mark: pilot.mark(), near, isOnIt, reached, spared, cost, isFollowed: false }, cost)
  }

  /** `remaining` allows a whole round for each cue. This much of the next one's is over. */
  private savingFrom(waypoint: number): number {
    for (let i = waypoint; i <= waypoint + LOOK_AHEAD; i++) {
      const cue = this.hops[i]?.cue
      if (cue)
        return COST_OF_EARLINESS * modulo(this.crew.pilot.course.clock - cue.clock - 2 * WAIT, cue.period)
    }
    return 0
  }

  /** A play that ends in the air, or on what moves, can't be brought to one exact state. */
  private isNearEnough(waypoint: number, gap: number): boolean {
    const { body } = this.crew.pilot
    const end = waypoint === this.hops.length && this.hops.at(-1)!.isLoose && this.waypoints[waypoint]!
    return (
      !!end &&
      gap < WAIT &&
      Math.abs(body.y - end.y) < HALF_CELL &&
      body.atRest === new Body().load(end.state!, 0).atRest
    )
  }

  private press(mark: Mark, keys: readonly Keys[]): void {
    const { pilot } = this.crew
    pilot.rewind(mark)
    for (let i = 0; i < keys.length && pilot.body.stance !== GONE; i++) pilot.press(keys[i]!)
    const { stance } = pilot.body
    if (stance === STANDING || stance === CLIMBING || stance === AIRBORNE) this.offer()
    else if (stance !== GONE) this.crew.finder.explore(pilot.mark(), this.offer)
  }

  private follow({ mark, near, isOnIt }: Try): void {
    const { pilot } = this.crew
    const keys = isOnIt && this.hops[near]?.keys
    if (keys) this.press(mark, keys)
    pilot.rewind(mark)
    const cue = this.hops[near]?.cue
    const early = cue && pilot.body.atRest ? modulo(cue.clock - pilot.course.clock, cue.period) : 0
    // Waiting goes by strides, one of which would pass the very step of the cue.
    if (keys && early > 0 && early < WAIT) this.press(mark, [...Array<Keys>(early).fill(0), ...keys])
    pilot.rewind(mark)
    if (!this.found && pilot.body.stance !== AIRBORNE) this.press(mark, Array<Keys>(WAIT).fill(0))
  }

  /** Makes a long wait in one go. Bit by bit, it would look like getting nowhere. */
  private sitOut({ mark, near }: Try): void {
    const { pilot } = this.crew
    const { body, course } = pilot
    pilot.rewind(mark)
    if (this.found || !body.atRest) return
    const lift = course.liftUnder(body.x, body.y)
    const due = lift ? this.endOfRide(lift, near) : this.nextCue()
    if (!due) return
    const steps = modulo(due.clock - course.clock, due.period) - 2 * WAIT
    // Nearly a whole round means that the time has just gone by.
    if (steps < LONG_WAIT || steps > due.period - LONG_WAIT / 4) return
    const across = course.offset(body.x, lift?.track.xAt(course.clock) ?? 0)
    const place = `${due.hop} ${lift?.key ?? body.y >> CELL_SHIFT} ${across >> CELL_SHIFT} ${this.holding}`
    if (this.satOut.size === this.satOut.add(place).size) return
    this.spared += steps - LONG_WAIT
    this.press(mark, Array<Keys>(steps).fill(0))
  }

  private endOfRide(lift: Mover, near: number): Due | undefined {
    if (this.waypoints[near]!.lift !== lift) return undefined
    let hop = near
    while (this.waypoints[hop + 1]?.lift === lift) hop++
    return { hop, clock: this.hops[hop]!.moment!.clock, period: lift.track.period }
  }

  private nextCue(): Due | undefined {
    for (let hop = Math.max(0, this.passed - 1); hop <= this.passed + LOOK_AHEAD; hop++) {
      const cue = this.hops[hop]?.cue
      if (!cue || cue.period === 1) continue
      const approach = Math.ceil(this.distance(this.crew.pilot.body, this.waypoints[hop]!))
      return { hop, clock: cue.clock - approach, period: cue.period }
    }
    return undefined
  }

  /** Tries the keys of the nearest hop from where the body is, and walks exactly to the waypoints within reach. */
  private improvise({ mark, near, isOnIt }: Try): void {
    const { pilot } = this.crew
    const { body } = pilot
    const keys = !isOnIt && this.hops[near]?.keys
    if (keys) this.press(mark, keys)
    for (const point of this.waypoints.slice(Math.max(0, near - 1), near + 4)) {
      pilot.rewind(mark)
      const goal = point.state && new Body().load(point.state, 0)
      if (!goal?.atRest || goal.stance !== body.stance || this.distance(body, goal) > MAX_SHUFFLE) continue
      const isInLine =
        body.stance === CLIMBING || Math.abs(goal.y - body.y) <= (pilot.course.hasShapes ? 2 * CELL : 0)
      if (isInLine && pilot.scene.isFirm(goal) && shuffleTo(pilot, goal)) this.offer()
    }
  }
}
