import { clamp } from '../../level/geometry'
import {
  AIRBORNE,
  CLIMBING,
  DOWN,
  HOISTING,
  JUMP,
  LEFT,
  RIGHT,
  STANDING,
  UP,
  type Keys,
} from '../platform/Body'
import { grabKeys } from '../platform/stepBody'
import { CELL, CELL_SHIFT, HALF_CELL, JUMP_GRACE_STEPS } from '../platform/tuning'
import type { Mark, Pilot } from './Pilot'

/** Falls are handed on where they cross every fourth row, so that no move is long and falls are shared. */
export const GATE_SHIFT = CELL_SHIFT + 2
const MIN_DROP = 2 * CELL

const STEERING = [0, LEFT, RIGHT]
const STEPS_TO_FULL_SPEED = 16
/** When a run-up is jumped from, in steps: at part speed and at full speed. */
const RUN_UP_JUMPS = [6, STEPS_TO_FULL_SPEED]
/** When a jump is tried after leaving an edge, by the steps of grace that are left. */
const LATE_JUMPS = [JUMP_GRACE_STEPS, 8, 4, 1]
const TURNING_JUMPS = [9, 6]
/** Only absurd physics comes near this. */
const MAX_FLIGHT_STATES = 20_000

/**
 * Finds where a player can get to from one state: the next places to rest, and the falls that go on below.
 *
 * Jumps are tried only from launch points: every half column of ground, every row of a ladder, and wherever
 * a wall or an edge stops the way to the next one. From any other place to rest, the moves lead to those.
 */
export class MoveFinder {
  /** Whether some flight had too many courses to try them all. */
  overflowed = false

  private readonly pilot: Pilot
  /** How long keys are held in the air: a quarter of a jump's rise, which is 0.1 s in the tower game. */
  private readonly slice: number
  /** Flights closer than this, at much the same speed, count as one. */
  private readonly grain: number
  private readonly flights: Mark[] = []
  private readonly seen = new Set<number>()
  private readonly rests = new Set<number>()
  private arrive: () => void = () => {}
  private originX = 0
  private originY = 0
  private gate = 0

  constructor(pilot: Pilot) {
    const { jump, gravity, run } = pilot.course.tuning
    this.pilot = pilot
    this.slice = clamp(Math.round(jump / gravity / 4), 3, 30)
    this.grain = Math.ceil(Math.min(HALF_CELL, run * this.slice * 0.6))
  }

  /** Calls `arrive` whenever the pilot's body is at the end of a move. */
  explore(state: ArrayLike<number>, arrive: () => void): void {
    const { pilot } = this
    const start = pilot.begin(state)
    this.arrive = arrive
    this.originX = pilot.body.x
    this.originY = pilot.body.y
    this.gate = ((pilot.body.y - MIN_DROP) >> GATE_SHIFT) << GATE_SHIFT
    this.flights.length = 0
    this.seen.clear()
    this.rests.clear()
    this.overflowed = false
    if (pilot.body.stance === AIRBORNE) this.flights.push(start)
    else if (this.walkToLaunchPoints(start)) this.launch(start)
    this.fly()
  }

  /** Goes to the launch points on either side, and says whether this is one itself. */
  private walkToLaunchPoints(start: Mark): boolean {
    const { x, y, stance } = this.pilot.body
    const middle = (x & -CELL) + HALF_CELL
    if (stance === CLIMBING && x !== middle) {
      if (this.approach(start, x < middle ? RIGHT : LEFT, Math.abs(x - middle))) return false
    }
    const [position, spacing, back, forth] =
      stance === CLIMBING ? [y, CELL, DOWN, UP] : [x, HALF_CELL, LEFT, RIGHT]
    const past = position % spacing
    const wentBack = this.approach(start, back, past || spacing)
    const wentForth = this.approach(start, forth, spacing - past)
    return past === 0 || !wentBack || !wentForth
  }

  /** Makes a move of a shuffle, and says whether it went anywhere. */
  private approach(start: Mark, key: Keys, distance: number): boolean {
    const end = this.shuffle(start, key, distance)
    if (end === start) return false
    this.pilot.rewind(end)
    this.arrive()
    return true
  }

  /** Comes to rest as near as it can to `distance` away without passing it. */
  private shuffle(start: Mark, key: Keys, distance: number): Mark {
    const { pilot } = this
    const { body } = pilot
    pilot.rewind(start)
    const { stance } = body
    let best = start
    let covered = 0
    for (let from = -1; from !== best && covered < distance;) {
      let held = (from = best)
      for (let steps = 0; steps < 4 * STEPS_TO_FULL_SPEED; steps++) {
        pilot.rewind(held)
        pilot.press(key)
        held = pilot.mark()
        if (!pilot.brake() || body.stance !== stance) break
        const now = this.progress(key)
        if (now > distance || (now <= covered && steps > STEPS_TO_FULL_SPEED)) break
        if (now <= covered) continue
        covered = now
        best = pilot.mark()
      }
    }
    return best
  }

  /** How far the body is from the origin in a key's direction; endless once it has climbed a step. */
  private progress(key: Keys): number {
    const rise = this.pilot.body.y - this.originY
    if (key & (UP | DOWN)) return key === UP ? rise : -rise
    return Math.abs(rise) >= HALF_CELL ? Infinity : key === RIGHT ? this.offset() : -this.offset()
  }

  /** How far right of the origin the body is, the short way round. */
  private offset(): number {
    const { body, course } = this.pilot
    const offset = body.x - this.originX
    const span = course.width * CELL
    if (!course.wrap || 2 * Math.abs(offset) <= span) return offset
    return offset > 0 ? offset - span : offset + span
  }

  private launch(start: Mark): void {
    for (const key of [LEFT, RIGHT, UP, DOWN]) this.runUp(start, key, RUN_UP_JUMPS)
    this.jumpFrom(start, 0)
    if (this.pilot.body.stance !== CLIMBING) return
    // The longest run-up on a ladder starts from its far side.
    const { ladderReach } = this.pilot.course.tuning
    this.runUp(this.shuffle(start, LEFT, ladderReach), RIGHT, [])
    this.runUp(this.shuffle(start, RIGHT, ladderReach), LEFT, [])
  }

  /** Holds one key, with jumps along the way, until the body is up to speed or has left its footing. */
  private runUp(start: Mark, key: Keys, jumpsAt: readonly number[]): void {
    const { pilot } = this
    const { body } = pilot
    pilot.rewind(start)
    const { stance } = body
    const sideways = key === LEFT || key === RIGHT
    // Far enough to cross the next launch point at full speed, so that every edge is met at speed.
    const toSpeed = stance === CLIMBING ? 2 * STEPS_TO_FULL_SPEED : STEPS_TO_FULL_SPEED
 const steps = toSpeed + Math.min(60, Math.ceil(HALF_CELL / pilot.course.tuning.run))
    for (let step = 1; step <= steps && body.stance === stance; step++) {
      pilot.press(key)
      if (sideways && body.stance === stance && jumpsAt.includes(step)) this.jumpFrom(pilot.mark(), key)
    }
    if (body.stance !== AIRBORNE) return this.rest()
    this.flights.push(pilot.mark())
    while (body.stance === AIRBORNE && body.timer > 0) {
      if (LATE_JUMPS.includes(body.timer)) this.jumpFrom(pilot.mark(), key & (LEFT | RIGHT))
      pilot.press(key & (LEFT | RIGHT))
    }
  }

  private jumpFrom(mark: Mark, key: Keys): void {
    const { pilot } = this
    pilot.rewind(mark)
    if (pilot.body.timer === 0) return
    pilot.press(key | JUMP)
    if (pilot.body.stance === AIRBORNE) this.flights.push(pilot.mark())
    pilot.rewind(mark)
  }

  /** Steers every flight each way. A key that is kept held goes first, so the furthest flights survive. */
  private fly(): void {
    const { pilot, flights } = this
    for (let first = 0; first < flights.length;) {
      const end = flights.length
      if (end > MAX_FLIGHT_STATES) {
        this.overflowed = true
        return
      }
      for (let i = first; i < end; i++) this.glide(flights[i]!, pilot.keysAt(flights[i]!) & (LEFT | RIGHT))
      for (let i = first; i < end; i++) {
        const held = pilot.keysAt(flights[i]!) & (LEFT | RIGHT)
        for (const key of STEERING) if (key !== held) this.glide(flights[i]!, key)
      }
      first = end
    }
  }

  private glide(from: Mark, key: Keys): void {
    const { pilot } = this
    const { body, course } = pilot
    const held = pilot.keysAt(from)
    pilot.rewind(from)
    for (let step = 0; step < this.slice; step++) {
      pilot.press(key)
      if (body.stance !== AIRBORNE) return this.rest()
      if (body.y < this.gate) return this.arrive()
      const grab = grabKeys(course, body)
      if (grab && !this.rests.has(this.restKey(CLIMBING))) this.grab(grab)
      // Stepping off an edge and turning back is the way to jump round a platform overhead.
      if (key !== 0 && key !== held && TURNING_JUMPS.includes(body.timer)) this.jumpFrom(pilot.mark(), key)
    }
    const likeness = this.flightKey()
    if (this.seen.has(likeness)) return
    this.seen.add(likeness)
    this.flights.push(pilot.mark())
  }

  private grab(keys: Keys): void {
    const { pilot } = this
    const flight = pilot.mark()
    pilot.press(keys)
    if (pilot.body.stance === CLIMBING) this.rest()
    pilot.rewind(flight)
  }

  /** One arrival in half a cell is enough, since the rest of it can be walked or climbed to. */
  private rest(): void {
    const { pilot } = this
    while (pilot.body.stance === HOISTING) pilot.press(0)
    const key = this.restKey(pilot.body.stance)
    if (this.rests.has(key) || !pilot.brake()) return
    this.rests.add(key)
    this.arrive()
  }

  private restKey(stance: number): number {
    const { body, course, pastExit } = this.pilot
    const half = (body.y >> CELL_SHIFT) * 2 * course.width + (body.x >> (CELL_SHIFT - 1))
    const kind = stance === STANDING ? 0 : body.timer > 0 && body.stance === CLIMBING ? 1 : 2
    return (half * 3 + kind) * 2 + (pastExit ? 1 : 0)
  }

  private flightKey(): number {
    const { body, course, pastExit } = this.pilot
    const { run, gravity } = course.tuning
    const across = Math.round(this.offset() / this.grain) & 255
    const upward = ((body.y - this.originY) >> (CELL_SHIFT - 1)) & 511
    const speed = Math.round((3 * body.vx) / run) + 3
    const rise = Math.round(body.vy / gravity / this.slice) & 63
    return (((((across << 9) | upward) << 3) | speed) << 7) | (rise << 1) | (pastExit ? 1 : 0)
  }
}
