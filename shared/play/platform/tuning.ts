import { clamp } from '../../level/geometry'
import { takeOffSpeed, USUAL_GRACE_TIME, type Physics } from '../../level/physics'

export const STEPS_PER_SECOND = 60

/** Lengths are whole 65,536ths of a cell: of a column across, and of a row upward. */
export const CELL_SHIFT = 16
export const CELL = 1 << CELL_SHIFT
export const HALF_CELL = CELL >> 1

export const USUAL_GRACE_STEPS = Math.round(USUAL_GRACE_TIME * STEPS_PER_SECOND)
export const DASH_STEPS = 10
export const STEP_UP_STEPS = 8
export const MAX_HOIST_STEPS = 30
export const HURT_STEPS = 60
export const TUNNEL_STEPS = 45
/** A moment to get away after a hit, so that a monster can't pin the player to the ground. */
export const MERCY_STEPS = 45

export const STEPS_TO_FULL_SPEED = 15
const DASH_RUNS = 3
/** A spring throws the body twice as high as a jump does. */
const SPRING_JUMPS = Math.SQRT2
const PIXELS_PER_METRE = 27

/** These keep the work of one step small, whatever the settings. */
const MAX_SPEED = 8 * CELL
const MAX_BODY = 32 * CELL

/** A level's physics in the simulation's own units. */
export interface Tuning {
  readonly gravity: number
  readonly maxFall: number
  readonly jump: number
  /** Steps in which a jump is allowed, counting the last on the ground. */
  readonly grace: number
  readonly cutsJumps: boolean
  readonly spring: number
  readonly dash: number
  readonly climb: number
  readonly run: number
  /** Speed gained in a step in the air. Running gains twice this; braking loses twice what is gained. */
  readonly push: number
  /** From the middle of the body to each foot, and to each side of the head. */
  readonly coreReach: number
  readonly waistReach: number
  readonly waist: number
  readonly head: number
  /** Falling feet this far into a platform's top land on it. */
  readonly landing: number
  /** Among shapes, the feet go over a lip of this height without a check. */
  readonly stride: number
  readonly stepForward: number
  readonly ladderReach: number
  /** Half the size of a coin's or an exit's square. */
  readonly pickupX: number
  readonly pickupY: number
}

export function tuningOf(physics: Physics): Tuning {
  const whole = (cells: number, most: number): number => clamp(Math.round(cells * CELL), 1, most) | 0
  const across = (metres: number, most = MAX_BODY): number => whole(metres / physics.cellWidth, most)
  const upward = (metres: number, most = MAX_BODY): number => whole(metres / physics.cellHeight, most)
  const rise = (speed: number): number => upward(speed / STEPS_PER_SECOND, MAX_SPEED)
  const run = across(physics.runSpeed / STEPS_PER_SECOND, MAX_SPEED)
  const { bodyWidth, bodyHeight } = physics
  return {
    gravity: rise(physics.gravity / STEPS_PER_SECOND),
    maxFall: rise(physics.maxFallSpeed),
    jump: rise(takeOffSpeed(physics)),
    grace: Math.max(1, Math.round((physics.graceTime ?? USUAL_GRACE_TIME) * STEPS_PER_SECOND)),
    cutsJumps: physics.variableJump ?? false,
    spring: rise(SPRING_JUMPS * takeOffSpeed(physics)),
    dash: Math.min(MAX_SPEED, DASH_RUNS * run),
    climb: rise(physics.climbSpeed),
    run,
    push: Math.ceil(run / STEPS_TO_FULL_SPEED / 2),
    coreReach: across(bodyWidth / 4),
    waistReach: across(bodyWidth / 2),
    waist: upward(bodyHeight / 2, MAX_BODY / 2),
    head: upward(bodyHeight - Math.min(2 / PIXELS_PER_METRE, bodyHeight / 8)),
    landing: upward(0.3, Math.round(0.3 * CELL)),
    stride: upward(Math.min(0.3, bodyHeight / 4)),
    stepForward: across(0.3, HALF_CELL),
    ladderReach: Math.round(0.3 * CELL),
    pickupX: across(0.5, HALF_CELL),
    pickupY: upward(0.5, HALF_CELL),
  }
}
