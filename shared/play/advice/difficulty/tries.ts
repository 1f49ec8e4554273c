/** The moves that a person would think of: run up, jump, and steer in the air once at most. */
import { DASH, DOWN, JUMP, LEFT, RELEASE, RIGHT, UP, type Keys } from '../../keys'
import { CAN_DASH, DOUBLE_JUMP } from '../../platform/abilities'
import { AIRBORNE, CLIMBING, type Body } from '../../platform/Body'
import type { Course } from '../../platform/Course'
import { CELL, STEPS_TO_FULL_SPEED, type Tuning } from '../../platform/tuning'
import type { Outcome } from './Runner'

export interface Effort {
  /** Steps between one take-off that is tried and the next. */
  readonly spacing: number
  /** It also backs up for a longer run, turns round in the air and uses abilities. */
  readonly isThorough: boolean
}

export const QUICK: Effort = { spacing: 5, isThorough: false }
export const THOROUGH: Effort = { spacing: 3, isThorough: true }
export const EXACT: Effort = { spacing: 1, isThorough: true }

/** Plays keys from the place that is being tried. */
type Attempt = (keys: readonly Keys[]) => Outcome

/** When the arrow is let go or turned round, as shares of a jump's rise after the take-off. */
const QUICK_RELEASES = [0.5, 1.1]
const RELEASES = [0, 0.3, 0.6, 0.9, 1.2, 1.5]
const TURNS = [-0.4, -0.2, 0, 0.3, 0.6, 1.3]
const CUTS = [0.1, 0.4]
/** Abilities are tried in the flights of take-offs this far apart. */
const ABILITY_SPACING = 6

export const held = (keys: Keys, steps: number): Keys[] => Array<Keys>(Math.max(0, steps)).fill(keys)
const opposite = (arrow: Keys): Keys => arrow ^ (LEFT | RIGHT)
export const riseSteps = ({ jump, gravity }: Tuning): number => Math.min(120, Math.ceil(jump / gravity))

function pressing(keys: readonly Keys[], step: number, press: Keys): Keys[] {
  const longer = keys.concat(held(keys.at(-1)! & (LEFT | RIGHT), step + 2 - keys.length))
  longer[step]! |= press
  return longer
}

/** The arrow goes down at step 0, and at `change` gives way to `then`. A take-off before 0 is from a standstill. */
function jump(arrow: Keys, takeOff: number, change?: number, then: Keys = 0): Keys[] {
  const arrows = change === undefined ? [arrow] : [...held(arrow, change), then]
  return pressing([...held(0, -takeOff), ...arrows], Math.max(0, takeOff), JUMP)
}

class Tries {
  readonly #tuning: Tuning
  readonly #abilities: number
  readonly #rise: number

  constructor(
    course: Course,
    readonly effort: Effort,
    readonly attempt: Attempt,
  ) {
    this.#tuning = course.tuning
    this.#abilities = course.abilities
    this.#rise = riseSteps(course.tuning)
  }

  /** Run-ups reach a little past the next cell, from which the longer ones are tried. */
  jumps({ stance }: Body, arrow: Keys, before: readonly Keys[]): void {
    const { spacing, isThorough } = this.effort
    const { run, grace } = this.#tuning
    const runUp = STEPS_TO_FULL_SPEED * (stance === CLIMBING ? 2 : 1) + Math.min(60, Math.ceil(CELL / run))
    const edge = this.fly([...before, ...held(arrow, runUp)], before.length + runUp).tookOffAt - before.length
    const last = edge < 0 ? runUp : edge + grace - 1
    const first = before.length > 0 ? 1 : -this.#rise
    // Counted back from the last, since the latest take-off makes the longest jump.
    for (let takeOff = last; takeOff >= first; takeOff -= takeOff > 0 ? spacing : 2 * spacing) {
      const at = before.length + Math.max(0, takeOff)
      const depth = isThorough && (last - takeOff) % ABILITY_SPACING === 0 ? 2 : 0
      const plain = [...before, ...jump(arrow, takeOff)]
      this.fly(plain, at, depth)
      const steered = (share: number, then: Keys): void => {
        const change = Math.round(takeOff + share * this.#rise)
        if (change > 0) this.fly([...before, ...jump(arrow, takeOff, change, then)], at)
      }
      for (const share of isThorough ? RELEASES : QUICK_RELEASES) steered(share, 0)
      if (!isThorough) continue
      for (const share of TURNS) steered(share, opposite(arrow))
      for (const share of this.#tuning.cutsJumps ? CUTS : [])
        this.fly(pressing(plain, at + Math.ceil(share * this.#rise), RELEASE), at)
    }
    if (edge >= 0) this.drops(arrow, before, edge)
    if (isThorough && this.#abilities & CAN_DASH)
      for (let at = 0; at <= last; at += spacing)
        this.fly(pressing([...before, arrow], before.length + at, DASH), before.length + at, 1)
  }

  /** From a ledge that is left after `edge` steps, or from the air. */
  drops(arrow: Keys, before: readonly Keys[], edge: number): void {
    const { spacing, isThorough } = this.effort
    const at = before.length + edge
    this.fly([...before, ...held(arrow, edge + 1)], at, isThorough ? 2 : 0)
    for (let change = Math.max(1, edge - spacing); change < edge + 2 * this.#rise; change += spacing + 1)
      for (const then of [0, opposite(arrow)]) this.fly([...before, ...held(arrow, change), then], at)
  }

  /** Straight up or down, and then aside. */
  glides(arrow: Keys): void {
    for (let delay = this.effort.spacing; delay < 3 * this.#rise; delay += this.effort.spacing + 1) {
      this.fly([...held(0, delay), arrow], 0)
      this.fly([...held(0, delay), ...held(arrow, this.#rise), 0], 0)
    }
  }

  /** Tries a flight, and then whatever can be done in it after step `from`, up to `depth` abilities deep. */
  fly(keys: readonly Keys[], from: number, depth = 0): Outcome {
    const outcome = this.attempt(keys)
    const { passesLadder, besideWall, landedAt } = outcome
    const upTo = (step: number): Keys[] => pressing(keys, step, 0).slice(0, step + 1)
    // Up is held late enough to be clear of a ladder that was jumped off.
    if (passesLadder) {
      const clear = from + Math.ceil(this.#rise * 0.7)
      this.attempt(pressing(keys, clear, 0).map((each, i) => (i > clear ? each | UP : each)))
    }
    for (let i = 0; i < besideWall.length; i += this.effort.spacing)
      if (besideWall[i]! > from) this.attempt(pressing(upTo(besideWall[i]!), besideWall[i]!, JUMP))
    if (depth === 0) return outcome
    const spacing = depth === 2 ? this.effort.spacing + 1 : 2 * ABILITY_SPACING
    for (let at = from + spacing; at < Math.min(landedAt, from + 3 * this.#rise); at += spacing) {
      const start = upTo(at).slice(0, at)
      const arrow = upTo(at)[at]! & (LEFT | RIGHT)
      for (const press of this.#pressesLeft(keys)) {
        for (const way of arrow ? [arrow, opposite(arrow)] : [LEFT, RIGHT]) {
          this.fly([...start, way | press, way], at, way === arrow ? depth - 1 : 0)
          this.fly([...start, way | press, ...held(way, this.#rise), 0], at)
        }
      }
    }
    return outcome
  }

  #pressesLeft(keys: readonly Keys[]): Keys[] {
    const count = (press: Keys): number => keys.filter((each) => each & press).length
    return [
      ...(this.#abilities & DOUBLE_JUMP && count(JUMP) < 2 ? [JUMP] : []),
      ...(this.#abilities & CAN_DASH && count(DASH) < 1 ? [DASH] : []),
    ]
  }
}

/** The keys that go back as far as the footing does, up to a cell or so, and stop there. */
function backingUp({ y }: Body, arrow: Keys, attempt: Attempt): Keys[] | null {
  let furthest: Keys[] | null = null
  for (let steps = 1; steps <= STEPS_TO_FULL_SPEED; steps++) {
    const { end, tookOffAt, played } = attempt(held(arrow, steps))
    if (tookOffAt >= 0 || end?.body?.y !== y) break
    furthest = played as Keys[]
  }
  return furthest
}

/** Tries the ways through the air from one place. */
export function tryFlights(course: Course, body: Body, effort: Effort, attempt: Attempt): void {
  const tries = new Tries(course, effort, attempt)
  const isInAir = body.stance === AIRBORNE
  tries.fly(isInAir ? [0] : [JUMP, 0], 0, effort.isThorough ? 2 : 0)
  if (body.stance === CLIMBING) tries.fly([...held(DOWN, Math.ceil((2 * CELL) / course.tuning.climb)), 0], 0)
  for (const arrow of [LEFT, RIGHT]) {
    if (isInAir) {
      tries.drops(arrow, [], 0)
      tries.glides(arrow)
      continue
    }
    tries.jumps(body, arrow, [])
    const back = effort.isThorough && backingUp(body, opposite(arrow), attempt)
    if (back && back.length > 0) tries.jumps(body, arrow, back)
  }
}
