import { DOWN, LEFT, RIGHT, UP, type Keys } from '../../keys'
import { AIRBORNE, CLIMBING, DASHING, GONE, HOISTING, STANDING } from '../../platform/Body'
import { grabKeys } from '../../platform/stepBody'
import { CELL, HALF_CELL, STEPS_TO_FULL_SPEED } from '../../platform/tuning'
import { Flights } from './Flights'
import type { Mark, Pilot } from './Pilot'
import { SKETCHED, type Moves } from './Place'
import { headway, MAX_HOLD_STEPS, shuffle } from './shuffle'
import { NO_TRAIL } from './Trail'

/** The steps of a run-up at which a jump is steered every way: at part speed and at full speed. */
const RUN_UP_JUMPS = [6, STEPS_TO_FULL_SPEED + 1]
const FULL_SPEED_JUMP = RUN_UP_JUMPS.slice(-1)
const LAST_MOMENT = [1]
const HESITATIONS = 8

/**
 * Finds where a player can get to from one state: the next places to rest, and the falls that go on below.
 *
 * Jumps are tried only from launch points: every half column of ground, every row of a ladder, and wherever
 * a wall or an edge stops the way to the next one. From any other place to rest, the moves lead to those.
 */
export class MoveFinder {
  private readonly pilot: Pilot
  private readonly flights: Flights
  /** The steps of grace that are left when a jump after leaving an edge is steered every way. */
  private readonly lateJumps: readonly number[]
  private isSketch = false

  constructor(pilot: Pilot) {
    const { grace } = pilot.course.tuning
    this.pilot = pilot
    this.lateJumps = [grace - 1, Math.round((2 * grace) / 3), Math.round(grace / 3), 1]
    this.flights = new Flights(pilot)
  }

  /** Calls `arrive` whenever the pilot's body is at the end of a move. Not `complete` if there were too many to try. */
  explore(
    state: Int32Array,
    manner: number,
    arrive: () => void,
  ): Pick<Moves, 'complete' | 'isBetweenLaunches'> {
    const { pilot, flights } = this
    const start = pilot.begin(state)
    let isBetweenLaunches = false
    this.isSketch = manner === SKETCHED
    flights.begin(this.isSketch ? () => this.arriveAtLaunchPoint(arrive) : arrive)
    if (!pilot.body.atRest) this.carryOn()
    else if (this.walkToLaunchPoints(start, arrive)) this.launch(start)
    else isBetweenLaunches = true
    return { complete: this.isSketch ? flights.sketchAll() : flights.steerAll(), isBetweenLaunches }
  }

  /** The same for a stunt. One that sets something off is followed to wherever it can end. */
  perform(state: Int32Array, stunt: readonly Keys[], arrive: () => void): void {
    const { pilot, flights } = this
    pilot.begin(state)
    this.isSketch = false
    flights.begin(arrive)
    for (const keys of stunt) pilot.press(keys)
    if (pilot.body.atRest) return arrive()
    if (pilot.situation.trail === NO_TRAIL) return
    this.carryOn()
    flights.steerAll()
  }

  /** Goes on with a body that is on the move. */
  private carryOn(): void {
    const { pilot, flights } = this
    const { body } = pilot
    while (body.stance === DASHING || body.stance === HOISTING) pilot.press(0)
    if (body.stance === GONE) return
    const start = pilot.mark()
    if (body.stance === AIRBORNE) return flights.add(start)
    flights.rest()
    for (const key of [LEFT, RIGHT, UP, DOWN]) this.runUp(start, key, RUN_UP_JUMPS)
  }

  /** Goes on from a landing to the nearest launch point, which saves a place for each landing. */
  private arriveAtLaunchPoint(arrive: () => void): void {
    const { pilot } = this
    const { body } = pilot
    const approach = (by: number, back: Keys, forth: Keys): void => {
      if (by !== 0) pilot.rewind(shuffle(pilot, pilot.mark(), by < 0 ? back : forth, Math.abs(by)))
    }
    const toNearest = (position: number, spacing: number): number =>
      Math.round(position / spacing) * spacing - position
    if (body.atRest && body.stance === STANDING) approach(toNearest(body.x, HALF_CELL), LEFT, RIGHT)
    else if (body.atRest) {
      approach(HALF_CELL - (body.x % CELL), LEFT, RIGHT)
      approach(toNearest(body.y, CELL), DOWN, UP)
    }
    arrive()
  }

  /** Goes to the launch points on either side, and says whether this is one itself. */
  private walkToLaunchPoints(start: Mark, arrive: () => void): boolean {
    const { x, y, stance } = this.pilot.body
    const approach = (key: Keys, distance: number): boolean => {
      const end = shuffle(this.pilot, start, key, distance)
      this.pilot.rewind(end)
      if (end !== start) arrive()
      return end !== start
    }
    const offCentre = stance === CLIMBING ? (x % CELL) - HALF_CELL : 0
    if (offCentre && approach(offCentre < 0 ? RIGHT : LEFT, Math.abs(offCentre))) return false
    const [position, spacing, back, forth] =
      stance === CLIMBING ? [y, CELL, DOWN, UP] : [x, HALF_CELL, LEFT, RIGHT]
    const past = position % spacing
    const wentBack = approach(back, past || spacing)
    const wentForth = approach(forth, spacing - past)
    return past === 0 || !wentBack || !wentForth
  }

  private launch(start: Mark): void {
    const { pilot } = this
    for (const key of [LEFT, RIGHT, UP, DOWN])
      this.runUp(start, key, this.isSketch ? FULL_SPEED_JUMP : RUN_UP_JUMPS)
    for (const key of [LEFT, RIGHT]) this.flights.dash(start, key)
    pilot.rewind(start)
    this.flights.jump(0)
    if (pilot.body.stance !== CLIMBING) return this.grabLadderTop()
    if (this.isSketch && pilot.course.coreFits(pilot.body.x, pilot.body.y + CELL)) return
    // A ladder's side gives the longest run-up, and may lead past or through a wall that its middle doesn't.
    for (const side of [LEFT, RIGHT]) {
      const edge = shuffle(pilot, start, side, pilot.course.tuning.ladderReach)
      for (const key of [side === LEFT ? RIGHT : LEFT, UP, DOWN]) this.runUp(edge, key, [])
    }
  }

  private grabLadderTop(): void {
    const { pilot } = this
    if (grabKeys(pilot.course, pilot.body) !== DOWN) return
    pilot.press(DOWN)
    this.flights.rest()
  }

  /** Holds one key, with a jump at every step, until the body is up to speed or has left its footing. */
  private runUp(start: Mark, key: Keys, steeredAt: readonly number[]): void {
    const { pilot, flights } = this
    const { body, course } = pilot
    pilot.rewind(start)
    const { stance } = body
    const sideways = key & (LEFT | RIGHT)
    const toSpeed = stance === CLIMBING ? 2 * STEPS_TO_FULL_SPEED : STEPS_TO_FULL_SPEED
    // Far enough to cross the next launch point at full speed, so that every edge is met at speed.
    const steps = toSpeed + Math.min(MAX_HOLD_STEPS, Math.ceil(HALF_CELL / course.tuning.run))
    for (let step = 1; step <= steps; step++) {
      pilot.press(key)
      if (body.stance !== stance) break
      if (sideways && steeredAt.includes(step)) flights.jump(sideways)
      else if (sideways && !this.isSketch && stance !== CLIMBING && step > STEPS_TO_FULL_SPEED)
        flights.leap(sideways)
    }
    if (body.stance !== AIRBORNE) return flights.rest()
    const offEdge = stance === STANDING && sideways !== 0
    const atFullSpeed = Math.abs(body.vx) === course.tuning.run
    flights.add(pilot.mark())
    this.jumpLate(sideways, this.isSketch ? LAST_MOMENT : this.lateJumps)
    if (offEdge) this.stretchLastStride(start, key, atFullSpeed ? HESITATIONS : 0, steps)
  }

  /** Keeps a key held after leaving an edge, with a jump at every step of grace. */
  private jumpLate(key: Keys, steeredAt: readonly number[]): void {
    const { pilot, flights } = this
    const { body } = pilot
    // A wall can push a wide body off a ladder's top as it lands there, which renews its grace again and again.
    for (
      let step = 0;
      step < pilot.course.tuning.grace && body.stance === AIRBORNE && body.timer > 0;
      step++
    ) {
      if (steeredAt.includes(body.timer)) flights.jump(key)
      else if (key && !this.isSketch) flights.leap(key)
      pilot.press(key)
    }
  }

  /**
   * Finds the run-up whose last stride ends furthest past an edge, by letting go of the key for one early step.
   * That stride gives the longest jump, and can take hold of a ladder without the loss of footing.
   */
  private stretchLastStride(start: Mark, key: Keys, hesitations: number, steps: number): void {
    const { pilot, flights } = this
    const { body } = pilot
    pilot.rewind(start)
    const { x, y } = body
    let [lastFooting, furthest] = [start, -Infinity]
    for (let hesitation = 0; hesitation <= hesitations; hesitation++) {
      let footing = start
      pilot.rewind(start)
      for (let step = 1; step <= steps + hesitation && body.stance === STANDING; step++) {
        footing = pilot.mark()
        pilot.press(step === hesitation ? 0 : key)
      }
      const reach = headway(pilot, key, x, y) + pilot.course.tuning.grace * Math.abs(body.vx)
      if (body.stance === AIRBORNE && reach > furthest) [lastFooting, furthest] = [footing, reach]
    }
    pilot.rewind(lastFooting)
    pilot.press(key | UP | DOWN)
    if (body.stance === CLIMBING) flights.rest()
    if (hesitations === 0) return
    pilot.rewind(lastFooting)
    pilot.press(key)
    this.jumpLate(key, this.isSketch ? LAST_MOMENT : [])
  }
}
