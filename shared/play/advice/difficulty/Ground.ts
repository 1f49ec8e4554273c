import { ROLE_BIT, TIMED_BITS } from '../../../level/role'
import { LEFT, RIGHT } from '../../keys'
import { AIRBORNE, CLIMBING, STANDING, type Body } from '../../platform/Body'
import type { Course } from '../../platform/Course'
import { tunnelAhead } from '../../platform/inMotion'
import { grabKeys } from '../../platform/stepBody'
import { CELL, CELL_SHIFT, HALF_CELL } from '../../platform/tuning'
import { signatureOf, touch, type Progress } from '../../progress/progress'
import type { Goal, Goals } from './Goals'
import { liftsIn, liftUnder, phaseOf } from './movers'
import { reachFrom } from './reachFrom'
import type { Moment, Runner } from './Runner'

/** A landing further than this from the planned one, in steps of walking, is somewhere else. */
const MAX_DETOUR = 150

/** Tells the places of a game apart, and knows which of them the search has been to. */
export class Ground {
  readonly #runner: Runner
  readonly #goals: Goals
  readonly #reachable: (level: string) => Uint8Array
  readonly #numbers = new Map<string, number>()
  readonly #progressNumbers = new WeakMap<Progress, number>()
  /** By `#holdingOf`: the cells that feet have been in, and the keys of the lifts that they have been on. */
  readonly #visited = new Map<number, Set<number | string>>()

  constructor(runner: Runner, goals: Goals, reachable: (level: string) => Uint8Array) {
    this.#runner = runner
    this.#goals = goals
    this.#reachable = reachable
  }

  /** The same for moments in one cell, with the same things held, from which much the same can be done. */
  placeOf(moment: Moment): string {
    const { body, cell } = moment
    const holding = this.#holdingOf(moment)
    if (!body) return `${holding} ${cell.x} ${cell.y}`
    const course = this.#runner.courseAt(moment)
    if (body.stance === AIRBORNE)
      return `${holding} ${cell.x} ${body.y >> (CELL_SHIFT - 1)} ${Math.sign(body.vx)}`
    const lift = liftUnder(course, body)
    if (lift)
      return `${holding} ${lift.key} ${course.motion.offset(body.x, lift.track.xAt(course.clock)) >> CELL_SHIFT}`
    const chances = grabKeys(course, body) + (tunnelAhead(course, body) ? 1 : 0) + (body.timer > 0 ? 2 : 0)
    return `${holding} ${cell.x} ${cell.y} ${body.stance} ${chances}`
  }

  /** A place, and where waiting isn't safe, when the player gets there too. */
  keyOf(moment: Moment, place = this.placeOf(moment)): string {
    const phase = moment.body && phaseOf(this.#runner.courseAt(moment), moment.body)
    return phase === null ? place : `${place} at ${phase}`
  }

  visit(moment: Moment): void {
    const { body } = moment
    if (!body || body.stance === AIRBORNE) return
    const course = this.#runner.courseAt(moment)
    const cell = course.indexAt(body.x >> CELL_SHIFT, body.y >> CELL_SHIFT)
    this.#visitedWith(moment).add(liftUnder(course, body)?.key ?? cell)
  }

  /** Whether a jump might lead to anything new: a footing, a lift, a goal, something to take or another level. */
  hasNewsNear(moment: Moment, isWanted: (goal: Goal) => boolean): boolean {
    const { body, level, progress } = moment
    const course = this.#runner.courseAt(moment)
    const stage = this.#runner.stageOf(level)
    const [visited, reachable] = [this.#visitedWith(moment), this.#reachable(level)]
    const reach = reachFrom(course, body!)
    let hasNews = liftsIn(course, reach).some(({ key }) => !visited.has(key))
    course.forEachCell(reach.left, reach.bottom, reach.right, reach.top, (column, row) => {
      const index = course.indexAt(column, row)
      if (hasNews || index < 0) return
      hasNews =
        this.#goals.at(stage, index).some(isWanted) ||
        stage
          .devicesAt(index)
          .some((device) => !device.destination && touch(progress, device) !== progress) ||
        (reachable[index] === 1 && !visited.has(index) && isFooting(course, column, row))
    })
    return hasNews || this.#opensNear(moment, course)
  }

  /** Whether a player who has ended up somewhere is as well off as one at the planned place. */
  isAsGood(actual: Moment | null, planned: Moment): boolean {
    if (!actual || this.#holdingOf(actual) !== this.#holdingOf(planned)) return false
    const [body, aim] = [actual.body, planned.body]
    if (!body || !aim) return !body && !aim
    const plannedLift = liftUnder(this.#runner.courseAt(planned), aim)
    const course = this.#runner.courseAt(actual)
    if (plannedLift) return liftUnder(course, body) === plannedLift
    const isInLine = Math.abs(course.offset(body.x, aim.x)) <= HALF_CELL
    if (aim.stance === AIRBORNE) return body.stance === AIRBORNE && isInLine && body.y >= aim.y
    if (aim.stance === CLIMBING) return isOnSameLadder(course, body, aim)
    return body.stance === STANDING ? this.#walksTo(course, aim) : isOnSameLadder(course, body, aim)
  }

  #walksTo(course: Course, aim: Body): boolean {
    const runner = this.#runner
    const { stage } = runner
    const body = runner.body!
    for (let step = 0; step < MAX_DETOUR; step++) {
      const offset = course.offset(aim.x, body.x)
      if (Math.abs(offset) <= 2 * course.tuning.run) return Math.abs(aim.y - body.y) <= HALF_CELL
      if (body.y < aim.y - 3 * CELL || !runner.press(offset > 0 ? RIGHT : LEFT) || runner.stage !== stage)
        break
    }
    return false
  }

  /** Whether an edge is near that leads to a level where the player hasn't been with what they hold. */
  #opensNear(moment: Moment, course: Course): boolean {
    const { left, right, bottom, top } = reachFrom(course, moment.body!)
    return this.#runner.stageOf(moment.level).crossings.some(({ from, to }) => {
      const [x, y] = [from.x * CELL, (course.height - from.y) * CELL]
      const isNear = x >= left && x <= right && y >= bottom && y <= top
      const beyond = this.#numbers.get(`${this.#progressNumberOf(moment.progress)} ${to.level}`)
      return isNear && !this.#visited.get(beyond!)?.size
    })
  }

  #visitedWith(moment: Moment): Set<number | string> {
    const holding = this.#holdingOf(moment)
    if (!this.#visited.has(holding)) this.#visited.set(holding, new Set())
    return this.#visited.get(holding)!
  }

  /** A number for a level and what is held in it. */
  #holdingOf({ level, progress }: Moment): number {
    return this.#numberOf(`${this.#progressNumberOf(progress)} ${level}`)
  }

  #progressNumberOf(progress: Progress): number {
    if (!this.#progressNumbers.has(progress))
      this.#progressNumbers.set(progress, this.#numberOf(signatureOf(progress)))
    return this.#progressNumbers.get(progress)!
  }

  #numberOf(name: string): number {
    if (!this.#numbers.has(name)) this.#numbers.set(name, this.#numbers.size)
    return this.#numbers.get(name)!
  }
}

function isFooting(course: Course, column: number, row: number): boolean {
  const [x, y] = [column * CELL + HALF_CELL, row * CELL]
  const isHeld =
    course.bitsAt(column, row) & ROLE_BIT.ladder ||
    course.bitsAt(column, row - 1) & TIMED_BITS ||
    course.holds(x, y)
  return !!isHeld && course.coreFits(x, y) && !(course.hasHazards && course.isHarmfulAt(x, y))
}

/** Its foot and its top count, if that is where either stands. */
function isOnSameLadder(course: Course, a: Body, b: Body): boolean {
  const column = a.x >> CELL_SHIFT
  if (a.stance === AIRBORNE || column !== b.x >> CELL_SHIFT) return false
  const [low, high] = [Math.min(a.y, b.y) + course.tuning.waist, Math.max(a.y, b.y) - 1]
  for (let row = low >> CELL_SHIFT; row <= high >> CELL_SHIFT; row++)
    if (!(course.bitsAt(column, row) & ROLE_BIT.ladder)) return false
  return true
}
