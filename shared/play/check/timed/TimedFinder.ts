import { clamp } from '../../../level/geometry'
import { DASH, DOWN, JUMP, LEFT, RELEASE, RIGHT, UP, type Keys } from '../../keys'
import { canDash, canJumpAgain, isOnLattice } from '../../platform/abilities'
import { AIRBORNE, CLIMBING, GONE, HURT, STANDING } from '../../platform/Body'
import { tunnelAhead } from '../../platform/inMotion'
import { grabKeys, jumpKeys } from '../../platform/stepBody'
import { CELL, CELL_SHIFT, STEPS_TO_FULL_SPEED } from '../../platform/tuning'
import { gateBelow, isBouncing } from '../moves/falls'
import type { Mark, Pilot } from '../moves/Pilot'
import { MAX_HOLD_STEPS } from '../moves/shuffle'

const STEERING = [0, LEFT, RIGHT]
const NO_TURNS: readonly number[] = []
const MAX_FLIGHT_STEPS = 600

/**
 * Finds the next footings from a moment, with everything running. There are so many moments that it tries few moves
 * from each: a stride or a wait, and jumps that change their key once at most. Speed carries over from move to move.
 */
export class TimedFinder {
  private readonly pilot: Pilot
  /** The steps of a stride. */
  private readonly beat: number
  /** The steps of a jump at which its key is let go, and at which one that went straight up is steered. */
  private readonly releases: readonly number[]
  private readonly peak: readonly number[]
  private arrive: () => void = () => {}
  private gate = 0

  constructor(pilot: Pilot, beat: number) {
    const { jump, gravity } = pilot.course.tuning
    const rise = clamp(Math.round(jump / gravity), 4, 60)
    this.pilot = pilot
    this.beat = beat
    this.releases = [Math.round(0.6 * rise), Math.round(1.3 * rise)]
    this.peak = [Math.round(0.6 * rise)]
  }

  /** Calls `arrive` whenever the pilot's body has a footing, or is handed on as a fall or a bounce. */
  explore(start: Mark, arrive: () => void): void {
    const { pilot } = this
    const { body, course } = pilot
    this.begin(start, arrive)
    if (body.stance !== STANDING && body.stance !== CLIMBING) return this.flyEachWay(start)
    const isByLadder = body.stance === CLIMBING || grabKeys(course, body) !== 0
    const upright = isByLadder ? [UP, DOWN] : tunnelAhead(course, body) ? [UP] : []
    for (const key of [...STEERING, ...upright]) this.stride(start, key, this.beat)
    for (const key of STEERING) this.jump(start, key)
  }

  /** What a run-up adds to that, if the body is at rest. */
  runUp(start: Mark, arrive: () => void): void {
    const { pilot } = this
    this.begin(start, arrive)
    if (pilot.body.stance !== STANDING || !pilot.body.atRest) return
    for (const key of [LEFT, RIGHT]) {
      if (!this.stride(start, key, STEPS_TO_FULL_SPEED, false)) continue
      const atSpeed = pilot.mark()
      this.jump(atSpeed, key)
      // As far as the next run-up gets, so that every edge is met at full speed.
      this.stride(atSpeed, key, Math.min(MAX_HOLD_STEPS, Math.ceil(CELL / pilot.course.tuning.run)), false)
    }
  }

  private begin(start: Mark, arrive: () => void): void {
    this.pilot.rewind(start)
    this.arrive = arrive
    this.gate = gateBelow(this.pilot.body)
  }

  /** Holds a key, and says whether the body has kept its footing. */
  private stride(from: Mark, key: Keys, steps: number, arrives = true): boolean {
    const { pilot } = this
    const { body } = pilot
    pilot.rewind(from)
    const hasFooting = (): boolean => body.stance === STANDING || body.stance === CLIMBING
    for (let step = 0; step < steps && hasFooting(); step++) pilot.press(key)
    if (hasFooting()) {
      if (arrives) this.arrive()
      return true
    }
    const off = pilot.mark()
    const sideways = key & (LEFT | RIGHT)
    if (body.stance !== AIRBORNE) this.fly(0, NO_TURNS)
    else {
      this.flyEachWay(off)
      for (const each of sideways ? [sideways] : STEERING) this.jump(off, each)
      pilot.rewind(off)
      for (let left = sideways ? body.timer : 0; left > 1 && body.stance === AIRBORNE; left--)
        pilot.press(sideways)
      if (sideways && body.stance === AIRBORNE) this.jump(pilot.mark(), sideways, NO_TURNS)
    }
    return false
  }

  private jump(from: Mark, key: Keys, turns = key ? this.releases : this.peak): void {
    const { pilot } = this
    const { body, course } = pilot
    pilot.rewind(from)
    if (body.timer === 0) return
    pilot.press(key | jumpKeys(body))
    const takeOff = pilot.mark()
    this.fly(key, turns)
    if (!course.tuning.cutsJumps || !key) return
    pilot.rewind(takeOff)
    pilot.press(key | RELEASE)
    this.fly(key, NO_TURNS)
  }

  private flyEachWay(from: Mark): void {
    for (const key of STEERING) {
      this.pilot.rewind(from)
      this.fly(key, NO_TURNS)
    }
  }

  /** Tries something else from the present moment, and comes back to it. */
  private branch(press: Keys, hold: Keys): void {
    const { pilot } = this
    const here = pilot.mark()
    pilot.press(press)
    this.fly(hold, NO_TURNS)
    pilot.rewind(here)
  }

  private fly(key: Keys, turns: readonly number[]): void {
    const { pilot } = this
    const { body, course } = pilot
    let ladder = -1
    for (let step = 1; step < MAX_FLIGHT_STEPS && body.stance !== GONE; step++) {
      if (body.stance === STANDING || body.stance === CLIMBING) return this.arrive()
      const { stance, vy } = body
      pilot.press(key)
      if (body.stance !== AIRBORNE) continue
      if (stance === HURT) {
        this.gate = gateBelow(body)
        return this.flyEachWay(pilot.mark())
      }
      const isHandedOn = body.vy < 0 ? body.y < this.gate : isBouncing(course, body) && isOnLattice(body)
      if (isHandedOn && !pilot.scene.bars(body)) return this.arrive()
      const grab = grabKeys(course, body)
      if (grab && ladder !== body.y >> (CELL_SHIFT + 1)) {
        ladder = body.y >> (CELL_SHIFT + 1)
        const here = pilot.mark()
        pilot.press(grab)
        if (pilot.body.stance === CLIMBING) this.arrive()
        pilot.rewind(here)
      }
      if (turns.includes(step)) for (const other of key ? [0] : [LEFT, RIGHT]) this.branch(other, other)
      if (course.abilities === 0 || vy <= 0 || body.vy > 0) continue
      if (canJumpAgain(course, body)) this.branch(key | JUMP, key)
      if (key && canDash(course, body)) this.branch(key | DASH, key)
    }
  }
}
