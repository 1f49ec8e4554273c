import { clamp } from '../../../level/geometry'
import { JUMP, LEFT, RIGHT, type Keys } from '../../keys'
import { AIRBORNE, CLIMBING, HOISTING, STANDING } from '../../platform/Body'
import { grabKeys, jumpKeys } from '../../platform/stepBody'
import { CELL, CELL_SHIFT, HALF_CELL } from '../../platform/tuning'
import { GATE_SHIFT } from './falls'
import type { Mark, Pilot } from './Pilot'

/** A fall is handed on at the first gate that is this far below its move's beginning. */
const MIN_DROP = 2 * CELL

const STEERING = [0, LEFT, RIGHT]
/** The steps of grace left when a jump is tried on turning back: the way round a platform overhead. */
const TURNING_JUMPS = [9, 6]
/** Only absurd physics comes near these. */
const MAX_STATES = 20_000
const MAX_LEAP_STEPS = 600

/** Follows the jumps and falls from one place through the air, to wherever they can be steered. */
export class Flights {
  private readonly pilot: Pilot
  /** How long keys are held: a quarter of a jump's rise, which is 0.1 s in the tower game. */
  private readonly slice: number
  /** Flights closer than this, at much the same speed, count as one. */
  private readonly grain: number
  private readonly pending: Mark[] = []
  private readonly seen = new Set<number>()
  private readonly rests = new Set<number>()
  private arrive: () => void = () => {}
  private gate = 0

  constructor(pilot: Pilot) {
    const { jump, gravity, run } = pilot.course.tuning
    this.pilot = pilot
    this.slice = clamp(Math.round(jump / gravity / 4), 3, 30)
    this.grain = Math.ceil(Math.min(HALF_CELL, run * this.slice * 0.6))
  }

  begin(arrive: () => void): void {
    this.arrive = arrive
    this.gate = ((this.pilot.body.y - MIN_DROP) >> GATE_SHIFT) << GATE_SHIFT
    this.pending.length = 0
    this.seen.clear()
    this.rests.clear()
  }

  add(flight: Mark): void {
    this.pending.push(flight)
  }

  /** Adds a jump from the present moment, and comes back to it. */
  jump(key: Keys): void {
    const { pilot } = this
    if (pilot.body.timer === 0) return
    const before = pilot.mark()
    pilot.press(key | jumpKeys(pilot.body))
    if (pilot.body.stance === AIRBORNE) this.add(pilot.mark())
    pilot.rewind(before)
  }

  /** The same without steering, which is cheap enough to try at every step for the jump that only just makes it. */
  leap(key: Keys): void {
    const { pilot } = this
    const before = pilot.mark()
    pilot.press(key | JUMP)
    this.glide(key, MAX_LEAP_STEPS, false)
    pilot.rewind(before)
  }

  /** Brakes and arrives. Once in half a cell is enough, since the rest of it can be walked or climbed to. */
  rest(): void {
    const { pilot } = this
    while (pilot.body.stance === HOISTING) pilot.press(0)
    const key = this.restKey(pilot.body.stance)
    if (this.rests.has(key) || !pilot.brake()) return
    this.rests.add(key)
    this.arrive()
  }

  /** Steers every flight each way. A key that is kept held goes first, so the furthest flights survive. */
  steerAll(): boolean {
    const { pilot, pending } = this
    for (let first = 0; first < pending.length;) {
      const end = pending.length
      if (end > MAX_STATES) return false
      for (let i = first; i < end; i++)
        this.steer(pending[i]!, pilot.keysAt(pending[i]!) & (LEFT | RIGHT), false)
      for (let i = first; i < end; i++) {
        const held = pilot.keysAt(pending[i]!) & (LEFT | RIGHT)
        for (const key of STEERING) if (key !== held) this.steer(pending[i]!, key, key !== 0)
      }
      first = end
    }
    return true
  }

  private steer(from: Mark, key: Keys, turning: boolean): void {
    this.pilot.rewind(from)
    if (!this.glide(key, this.slice, turning)) return
    const likeness = this.flightKey()
    if (this.seen.has(likeness)) return
    this.seen.add(likeness)
    this.add(this.pilot.mark())
  }

  /** Holds a key, trying each ladder on the way, and says whether the flight goes on. */
  private glide(key: Keys, steps: number, turning: boolean): boolean {
    const { pilot } = this
    const { body, course } = pilot
    for (let step = 0; step < steps; step++) {
      pilot.press(key)
      if (body.stance !== AIRBORNE || body.y < this.gate) {
        if (body.stance === AIRBORNE) this.arrive()
        else this.rest()
        return false
      }
      const grab = grabKeys(course, body)
      if (grab && !this.rests.has(this.restKey(CLIMBING))) this.grab(grab)
      if (turning && body.timer > 0 && TURNING_JUMPS.includes(body.timer)) this.jump(key)
    }
    return true
  }

  private grab(keys: Keys): void {
    const { pilot } = this
    const flight = pilot.mark()
    pilot.press(keys)
    if (pilot.body.stance === CLIMBING) this.rest()
    pilot.rewind(flight)
  }

  private restKey(stance: number): number {
    const { body, course, pastExit } = this.pilot
    const half = (body.y >> CELL_SHIFT) * 2 * course.width + (body.x >> (CELL_SHIFT - 1))
    const kind = stance === STANDING ? 0 : body.timer > 0 && body.stance === CLIMBING ? 1 : 2
    return (half * 3 + kind) * 2 + (pastExit ? 1 : 0)
  }

  private flightKey(): number {
    const { body, course, offset, rise, pastExit } = this.pilot
    const { run, gravity } = course.tuning
    const across = Math.round(offset / this.grain) & 255
    const upward = (rise >> (CELL_SHIFT - 1)) & 511
    const speed = Math.round((3 * body.vx) / run) + 3
    const climb = Math.round(body.vy / gravity / this.slice) & 63
    return (((((across << 9) | upward) << 3) | speed) << 7) | (climb << 1) | (pastExit ? 1 : 0)
  }
}
