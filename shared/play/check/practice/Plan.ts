import { DOWN, LEFT, RIGHT, UP, type Keys } from '../../keys'
import { STEPS_TO_FULL_SPEED, USUAL_GRACE_STEPS } from '../../platform/tuning'
import { few, oneIn, oneOf, type Dice } from './dice'

/** Four seconds. */
export const PLAN_STEPS = 240
/** Enough to back up to a ladder's far side. */
const MAX_BACKING = 17
const MAX_CLIMB = 24
const MAX_RUN_UP = 40
const MAX_CHANGE = 8
const SIDEWAYS = LEFT | RIGHT
const UPRIGHT = UP | DOWN
const CHANGES = [
  'swerve',
  'turn',
  'climb',
  'hesitate',
  'stretch',
  'jump',
  'take-off',
  'switch',
  'switch',
] as const

/** What a guess goes by. */
export interface Situation {
  readonly toward: Keys
  readonly onLadder: boolean
  /** About how long a jump takes to come down to the target. */
  readonly flightSteps: number
}

/** What a player means to press: the arrow keys of each step, and one jump. */
export class Plan {
  readonly arrows = new Uint8Array(PLAN_STEPS)
  /** The step of the jump, or a negative number for none. */
  jumpAt = -1
  /** After leaving an edge, the plan skips ahead to its jump when this many steps of grace are left. */
  grace = 1

  /** A guess: perhaps back up and climb, then run, jump and turn. Gives the step of its last turn. */
  improvise(dice: Dice, { toward, onLadder, flightSteps }: Situation): number {
    let heading = oneIn(dice, 3) ? toward ^ SIDEWAYS : toward
    let step = 0
    const hold = (keys: Keys, steps: number): void => {
      this.arrows.fill(keys, step)
      step += steps
    }
    if (oneIn(dice, onLadder ? 2 : 3))
      hold(heading ^ SIDEWAYS, MAX_BACKING + 1 - few(dice, STEPS_TO_FULL_SPEED))
    if (onLadder && !oneIn(dice, 3))
      hold(oneOf(dice, [UP, DOWN]) | oneOf(dice, [0, heading, heading]), few(dice, MAX_CLIMB))
    hold(heading, dice(2) ? dice(MAX_RUN_UP) : MAX_RUN_UP)
    this.jumpAt = oneIn(dice, 6) ? -1 : step
    this.grace = oneIn(dice, 3) ? 1 : 1 + dice(USUAL_GRACE_STEPS)
    if (this.jumpAt < 0) step -= dice(step)
    hold(heading, dice(2) ? dice(flightSteps) : few(dice, USUAL_GRACE_STEPS) - 1)
    for (let turns = Math.max(dice(3), heading === toward ? 0 : 1); turns > 0; turns--) {
      heading ^= SIDEWAYS
      hold(oneIn(dice, 5) ? 0 : heading, 1 + dice(flightSteps >> 1))
    }
    return step
  }

  /** Becomes another plan with a small change or a few in its first steps. */
  vary(dice: Dice, { arrows, jumpAt, grace }: Plan, steps: number): void {
    this.arrows.set(arrows)
    this.jumpAt = jumpAt
    this.grace = grace
    do this.change(dice, dice(steps + 1), few(dice, MAX_CHANGE))
    while (dice(2))
  }

  private change(dice: Dice, at: number, steps: number): void {
    const { arrows } = this
    const steering = oneOf(dice, [0, LEFT, RIGHT])
    switch (oneOf(dice, CHANGES)) {
      case 'swerve':
        return this.hold(SIDEWAYS, steering, at, steps)
      case 'turn':
        return this.hold(SIDEWAYS, steering, at, PLAN_STEPS)
      case 'climb':
        return this.hold(UPRIGHT, oneOf(dice, [0, UP, DOWN]), at, steps)
      case 'hesitate':
        // A step's hesitation moves the rest of a run-up by less than a stride.
        this.shift(at, at + 1)
        return this.hold(SIDEWAYS, steering, at, 1)
      case 'stretch':
        return dice(2) ? this.shift(at, at + steps) : this.shift(at + steps, at)
      case 'jump':
        this.jumpAt += dice(2) ? steps : -steps
        return
      case 'take-off':
        return this.moveTakeOff(dice(2) ? 1 : -1)
      case 'switch':
        // Changes keys a little sooner or later.
        while (at < PLAN_STEPS && arrows[at] === arrows[at + 1]) at++
        if (at >= PLAN_STEPS - 1) return
        if (dice(2)) arrows.fill(arrows[at]!, at, at + 1 + steps)
        else arrows.fill(arrows[at + 1]!, Math.max(0, at + 1 - steps), at + 1)
    }
  }

  /** Moves the jump together with the steering that follows it. */
  private moveTakeOff(steps: number): void {
    this.grace = Math.max(1, this.grace - steps)
    if (this.jumpAt > 1) this.shift(this.jumpAt - 1, this.jumpAt - 1 + steps)
  }

  private hold(mask: Keys, keys: Keys, from: number, steps: number): void {
    const { arrows } = this
    for (let i = from; i < Math.min(PLAN_STEPS, from + steps); i++) arrows[i] = (arrows[i]! & ~mask) | keys
  }

  /** Makes all that follows one step follow another instead. */
  private shift(from: number, to: number): void {
    this.arrows.copyWithin(to, from)
    if (this.jumpAt >= from) this.jumpAt += to - from
  }
}
