import { clamp } from '../../../level/geometry'
import { LEFT, RIGHT, type Keys } from '../../keys'
import { AIRBORNE, Body } from '../../platform/Body'
import type { Course } from '../../platform/Course'
import { isKilled } from '../../platform/encounters'
import { grabKeys, jumpKeys, stepBody } from '../../platform/stepBody'
import { STEPS_TO_FULL_SPEED } from '../../platform/tuning'
import type { FootprintRecorder } from '../moves/footprint'
import { oneIn, oneOf, seededDice } from './dice'
import { Plan, PLAN_STEPS, type Situation } from './Plan'
import { gapTo, type Target } from './targets'

/** A try that leaves less than this share of the gap earns two more rounds, each as long as the guessing. */
const PROGRESS = 0.97
/** A gap of less than a step earns all the rounds that there are. */
const NEARLY = 1
const MAX_ROUNDS = 12
/** A try goes on for this long after a guess's last turn, and after the nearest that it has come. */
const STEPS_AFTER_TURN = 30
const STEPS_AFTER_NEAREST = 12

/** How near a plan came to the target, at which step, and on which side of it. */
interface Try {
  readonly plan: Plan
  readonly gap: number
  readonly step: number
  /** How many steps it really took, since a plan can skip. */
  readonly pressed: number
  readonly fromLeft: boolean
  readonly arrived: boolean
}

function situationOf(course: Course, body: Body, target: Target): Situation {
  const { jump, gravity, maxFall } = course.tuning
  const drop = body.y - target.zones[0]!.top
  return {
    toward: course.offset(target.x, body.x) < 0 ? LEFT : RIGHT,
    onLadder: grabKeys(course, body) !== 0,
    flightSteps: Math.round(
      clamp((2 * jump) / gravity + drop / maxFall, STEPS_TO_FULL_SPEED, PLAN_STEPS / 2),
    ),
  }
}

/**
 * Looks for a stunt as a stubborn player would: guesses, then changes the best guess a little, again and again.
 * It is exact to the step, which the usual moves can't afford to be. Its dice are seeded, so it always ends alike.
 */
export class Practice {
  private readonly course: Course
  private readonly visited: FootprintRecorder
  private readonly body = new Body()
  /** The keys of the latest try. */
  private readonly pressed = new Uint8Array(PLAN_STEPS)

  constructor(course: Course, visited: FootprintRecorder) {
    this.course = course
    this.visited = visited
  }

  /** The keys that lead from a state to a target, if any are found. */
  findStunt(state: Int32Array, target: Target, guesses: number): Keys[] | null {
    const { x, y } = this.body.load(state, 0)
    const dice = seededDice(target.id ^ x ^ y)
    const situation = situationOf(this.course, this.body, target)
    this.visited.add(x, y)
    // The best from each side, since the nearer may be a dead end.
    const bests: Try[] = []
    let spare = new Plan()
    for (let tries = 0, last = 2 * guesses; tries < Math.min(last, MAX_ROUNDS * guesses); tries++) {
      // A third of the later tries are guesses too, in case the best can't be bettered.
      const model = tries < guesses || oneIn(dice, 3) ? null : oneOf(dice, bests)
      if (model) spare.vary(dice, model.plan, model.step)
      const steps = model
        ? model.step + STEPS_AFTER_NEAREST
        : spare.improvise(dice, situation) + STEPS_AFTER_TURN
      const latest = this.attempt(state, target, spare, steps)
      if (latest.arrived) return Array.from(this.pressed.subarray(0, latest.pressed))
      if (latest.gap < NEARLY) last = Infinity
      const side = bests.findIndex(({ fromLeft }) => fromLeft === latest.fromLeft)
      const best = bests[side]
      if (best && latest.gap > best.gap) continue
      if (best && latest.gap < PROGRESS * best.gap) last = Math.max(last, tries + 2 * guesses)
      bests[best ? side : bests.length] = latest
      spare = best?.plan ?? new Plan()
    }
    return null
  }

  private attempt(state: Int32Array, target: Target, plan: Plan, leastSteps: number): Try {
    const { course, body } = this
    body.load(state, 0)
    const nearest = { plan, gap: Infinity, step: 0, pressed: 0, fromLeft: false, arrived: false }
    let wantsJump = plan.jumpAt >= 0
    let gap = Infinity
    for (let pressed = 0, step = 0; step < PLAN_STEPS; step++) {
      const airborne = body.stance === AIRBORNE
      const mayJump = wantsJump && body.timer > 0
      if (mayJump && airborne && body.timer <= plan.grace) step = Math.max(step, plan.jumpAt)
      let keys = plan.arrows[step] ?? 0
      // On a foothold, all that is left is to take hold or to brake.
      if (gap === 0) keys = airborne ? grabKeys(course, body) || keys : 0
      else if (mayJump && step >= plan.jumpAt) {
        keys |= jumpKeys(body)
        wantsJump = false
      }
      this.pressed[pressed++] = keys
      stepBody(course, body, keys)
      this.visited.add(body.x, body.y)
      if (!course.isUneventful && isKilled(course, body)) break
      gap = gapTo(course, target, body.x, body.y)
      nearest.arrived = gap === 0 && (target.kind === 'touch' || body.atRest)
      if (gap < nearest.gap || nearest.arrived) {
        nearest.gap = gap
        nearest.step = step
        nearest.pressed = pressed
        nearest.fromLeft = course.offset(body.x, target.x) < 0
      }
      const hasFallenPast = body.vy < 0 && airborne && body.timer === 0 && body.y < target.zones[0]!.bottom
      if (nearest.arrived || hasFallenPast || step > Math.max(leastSteps, nearest.step + STEPS_AFTER_NEAREST))
        break
    }
    return nearest
  }
}
