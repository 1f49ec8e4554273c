import FlatQueue from 'flatqueue'
import { neighbourSteps } from '../../../level/neighbours'
import { MAX_SLACK } from '../../../level/slack'
import { DOWN, LEFT, RIGHT, UP, type Keys } from '../../keys'
import { AIRBORNE, CLIMBING } from '../../platform/Body'
import { tunnelAhead } from '../../platform/inMotion'
import { grabKeys } from '../../platform/stepBody'
import { STEPS_PER_CELL } from '../../session/WalkGame'
import type { Goal } from './Goals'
import type { Ground } from './Ground'
import { cuesOfLeg, doesAsWell, type Launch, type Leg } from './Leg'
import { longestWaitAt } from './movers'
import type { Moment, Outcome, Runner } from './Runner'
import { windowOf } from './timing'
import { EXACT, held, QUICK, THOROUGH, tryFlights, type Effort } from './tries'

/** Takes a rank down below those of all ways that keep to the slack owed. */
const SHORTFALL = MAX_SLACK + 1
const RANK_WEIGHT = 2 ** 32
/** In steps: what a jump counts for besides its time, and each step of slack that it lacks. */
const JUMP_COST = 20
const TIGHTNESS_COST = 12
/** These put work off until whatever is quicker has been done, since it then mostly turns out needless. */
const WAITING_DELAY = 400
const THOROUGH_DELAY = 2 ** 24
const WAIT_SPACING = MAX_SLACK
const MAX_WALK_STEPS = 400
/** A walk goes on through this many stops that are nothing new. */
const MAX_STALE_STOPS = 20

type Task = () => void

/**
 * Finds the easiest way to every goal: the one whose hardest jump has the most slack, and of those the briskest.
 *
 * It is Dijkstra's search for the widest path, over the places where a player can stop. A move's slack costs some
 * thirty replays, so each is queued as if it were perfect, and measured only if its end is still wanted when its turn
 * comes. No way gets a worse rank until everything has been tried for the better ones.
 */
export class RouteSearch {
  readonly found = new Map<Goal, Leg>()
  /** The first leg to end at each place. */
  readonly places = new Map<string, Leg>()
  readonly root: Leg

  readonly #runner: Runner
  readonly #ground: Ground
  readonly #queue = new FlatQueue<Task>()
  /** By the leg that they follow, while the player waits at its end: what came of each flight. */
  readonly #flown = new Map<Leg, Map<string, Outcome>>()
  readonly #settled = new Set<string>()

  constructor(runner: Runner, ground: Ground) {
    this.#runner = runner
    this.#ground = ground
    const { start } = runner
    const outcome = { ...runner.play(start, [0]), played: [], end: start }
    this.root = { launch: null, keys: [], outcome, goal: null, slack: MAX_SLACK, rank: MAX_SLACK, cost: 0 }
    this.#settle(this.root)
  }

  /** The best rank that anything still to be found can have, or -Infinity. */
  get rank(): number {
    const priority = this.#queue.peekValue()
    return priority === undefined ? -Infinity : MAX_SLACK - Math.floor(priority / RANK_WEIGHT)
  }

  advance(): void {
    this.#queue.pop()?.()
  }

  /** The rank of a way that goes on from a leg by a move with some slack. */
  rankAfter({ rank, outcome }: Leg, slack: number): number {
    const owed = this.#runner.stageOf(outcome.end!.level).level.slack ?? 0
    return Math.min(rank, slack < owed ? slack - SHORTFALL : slack)
  }

  launchFrom(after: Leg, moment = after.outcome.end!, waited = 0): Launch {
    const isAmongMovers = !!moment.body && longestWaitAt(this.#runner.courseAt(moment), moment.body) > 0
    return { after, waited, moment, lead: 0, now: moment, isAmongMovers }
  }

  /** Plays keys, and queues whatever they lead to that is new. */
  attempt(launch: Launch, keys: readonly Keys[]): Outcome {
    const outcome = this.#runner.play(launch.now, keys)
    this.#offer(launch, keys, outcome)
    return outcome
  }

  /** A leg with its rank and cost as they really are. */
  measured(leg: Leg): Leg {
    const { after } = leg.launch!
    const works = (other: readonly Keys[]): boolean => doesAsWell(leg, other, this.#runner, this.#ground)
    let slack = MAX_SLACK
    for (const cue of cuesOfLeg(leg)) {
      const { early, late } = windowOf(leg.keys, cue, works, slack)
      slack = early + late
    }
    return {
      ...leg,
      slack,
      rank: this.rankAfter(after, slack),
      cost: leg.cost + TIGHTNESS_COST * (MAX_SLACK - slack),
    }
  }

  #push(rank: number, cost: number, task: Task): void {
    this.#queue.push(task, (MAX_SLACK - rank) * RANK_WEIGHT + cost)
  }

  /** Says whether it ends anywhere new. */
  #offer(launch: Launch, keys: readonly Keys[], outcome: Outcome): boolean {
    const { end, played, touched, tookOffAt } = outcome
    const { after, waited, lead } = launch
    const legOf = (goal: Goal | null, steps: number): Leg => ({
      launch,
      keys: [...held(0, lead), ...keys],
      outcome: withLead(outcome, lead),
      goal,
      slack: MAX_SLACK,
      rank: after.rank,
      cost: after.cost + waited + lead + steps + (tookOffAt < 0 ? 0 : JUMP_COST),
    })
    for (const [goal, steps] of touched) {
      const isWanted = (): boolean => !this.found.has(goal)
      if (isWanted()) this.#queueLeg(legOf(goal, steps), 0, isWanted)
    }
    if (!end) return false
    const place = this.#ground.placeOf(end)
    const key = this.#ground.keyOf(end, place)
    // To come to a known place at another time is of use only if there is more to find from it.
    const isWanted = (): boolean =>
      !this.#settled.has(key) && (!this.places.has(place) || this.#hasNewsNear(end))
    if (this.#settled.has(key)) return false
    const isKnown = this.places.has(place)
    this.#queueLeg(
      legOf(null, launch.now.body ? played.length : STEPS_PER_CELL),
      isKnown ? WAITING_DELAY : 0,
      isWanted,
    )
    return !isKnown
  }

  #queueLeg(hoped: Leg, delay: number, isWanted: () => boolean): void {
    this.#push(hoped.rank, hoped.cost + delay, () => {
      if (!isWanted()) return
      const leg = this.measured(hoped)
      if (leg.cost === hoped.cost) this.#settle(leg)
      else this.#push(leg.rank, leg.cost + delay, () => isWanted() && this.#settle(leg))
    })
  }

  #hasNewsNear(moment: Moment): boolean {
    return this.#ground.hasNewsNear(moment, (goal) => !this.found.has(goal))
  }

  #settle(leg: Leg): void {
    if (leg.goal) return void this.found.set(leg.goal, leg)
    const end = leg.outcome.end!
    const place = this.#ground.placeOf(end)
    const isFirst = !this.places.has(place)
    this.#settled.add(this.#ground.keyOf(end, place))
    if (isFirst) this.places.set(place, leg)
    this.#ground.visit(end)
    const launch = this.launchFrom(leg)
    if (!end.body) return this.#stride(launch)
    this.#goOn(launch)
    if (launch.isAmongMovers && end.body.stance !== AIRBORNE) this.#queueWait(launch)
    if (!isFirst) return
    this.#queueFlights(launch, THOROUGH, leg.rank)
    this.#queueFlights(launch, EXACT, this.rankAfter(leg, THOROUGH.spacing))
  }

  #stride(launch: Launch): void {
    const { level, cell } = launch.moment
    for (const step of neighbourSteps(this.#runner.stageOf(level).level, cell.x, cell.y))
      this.#offer(launch, [], this.#runner.stride(launch.moment, { x: cell.x + step.x, y: cell.y + step.y }))
  }

  #goOn(launch: Launch): void {
    const { now } = launch
    const body = now.body!
    const course = this.#runner.courseAt(now)
    const climbs = body.stance === CLIMBING ? UP | DOWN : grabKeys(course, body)
    if (tunnelAhead(course, body)) this.attempt(launch, [UP, 0])
    for (const key of body.stance === AIRBORNE ? [] : [LEFT, RIGHT, climbs & UP, climbs & DOWN])
      if (key) this.#walk(launch, key)
    this.#fly(launch, QUICK)
  }

  #fly(launch: Launch, effort: Effort): void {
    const { now, after, isAmongMovers } = launch
    const isWhereItWas = isAmongMovers && effort === QUICK && isInPlace(now, after.outcome.end!)
    if (isWhereItWas && !this.#flown.has(after)) this.#flown.set(after, new Map())
    const flown = isWhereItWas ? this.#flown.get(after)! : null
    tryFlights(this.#runner.courseAt(now), now.body!, effort, (keys) => {
      if (!flown) return this.attempt(launch, keys)
      const name = String.fromCharCode(...keys)
      const before = flown.get(name)
      if (before && !this.#isWorthRetrying(before)) return before
      const outcome = this.attempt(launch, keys)
      flown.set(name, outcome)
      return outcome
    })
  }

  /** Whether a flight might come to anything new at another time. Most don't, and waiting multiplies them. */
  #isWorthRetrying(outcome: Outcome): boolean {
    const { end, wasHit, passesMotion } = outcome
    if (wasHit || passesMotion || this.#touchesNews(outcome)) return true
    return end !== null && !this.#settled.has(this.#ground.placeOf(end))
  }

  /** Holds a key for longer and longer, and lets go, so that a long run needn't stop at every cell. */
  #walk(launch: Launch, key: Keys): void {
    const runner = this.#runner
    let [moment, stale] = [launch.now, 0]
    for (let steps = 2; steps <= MAX_WALK_STEPS && stale < MAX_STALE_STOPS; steps += 2) {
      const going = runner.play(moment, [key, key], { stopsAfterKeys: true })
      const body = going.end?.body
      const isStuck = body?.x === moment.body!.x && body.y === moment.body!.y && steps > 4
      const keys = held(key, steps)
      if (going.hasDeparted || this.#touchesNews(going)) this.attempt(launch, keys)
      if (!body || body.stance === AIRBORNE || going.hasDeparted || isStuck) return
      moment = going.end!
      const stop = runner.play(moment, [0])
      const isNew = stop.end && stop.tookOffAt < 0 && !this.#settled.has(this.#ground.keyOf(stop.end))
      const outcome = isNew && {
        ...stop,
        played: [...keys, ...stop.played],
        touched: new Map<Goal, number>(),
      }
      stale = outcome && this.#offer(launch, keys, outcome) ? 0 : stale + 1
      if (this.#touchesNews(stop)) this.attempt(launch, keys)
    }
  }

  #touchesNews({ touched }: Outcome): boolean {
    return touched.size > 0 && [...touched.keys()].some((goal) => !this.found.has(goal))
  }

  #queueFlights(launch: Launch, effort: Effort, rank: number): void {
    this.#push(rank, launch.after.cost + THOROUGH_DELAY * (effort === EXACT ? 2 : 1), () => {
      if (this.#hasNewsNear(launch.moment)) this.#fly(launch, effort)
    })
  }

  /** Stands or rides for a little longer, and tries everything again. The last wait is the lead, to be early by. */
  #queueWait({ after, now: moment, waited, lead }: Launch): void {
    const start = after.outcome.end!
    if (waited + lead >= longestWaitAt(this.#runner.courseAt(start), start.body!))
      return void this.#flown.delete(after)
    this.#push(after.rank, after.cost + waited + WAITING_DELAY, () => {
      const idle = held(0, WAIT_SPACING)
      const outcome = this.#runner.play(moment, idle, { stopsAfterKeys: true })
      const now = outcome.end
      const plain = this.launchFrom(after, moment, waited + lead)
      const isLost = !now?.body?.atRest || outcome.hasDeparted
      if (isLost || this.#touchesNews(outcome) || now.progress !== moment.progress) this.attempt(plain, idle)
      if (isLost) return void this.#flown.delete(after)
      const launch = { ...plain, now, lead: WAIT_SPACING }
      if (this.#hasNewsNear(now)) this.#goOn(launch)
      this.#queueWait(launch)
    })
  }
}

const isInPlace = ({ body }: Moment, other: Moment): boolean =>
  body!.x === other.body!.x && body!.y === other.body!.y

/** With its steps counted from the beginning of a lead, and not from the end. */
function withLead(outcome: Outcome, lead: number): Outcome {
  if (lead === 0) return outcome
  const { played, touched, tookOffAt, landedAt } = outcome
  return {
    ...outcome,
    played: [...held(0, lead), ...played],
    touched: new Map([...touched].map(([goal, steps]) => [goal, steps + lead])),
    tookOffAt: tookOffAt < 0 ? -1 : tookOffAt + lead,
    landedAt: landedAt < 0 ? -1 : landedAt + lead,
  }
}
