import { Body } from '../../platform/Body'
import type { Course } from '../../platform/Course'
import type { Node } from '../search/Node'
import { footholdTargets, gapTo, touchTarget, type Target } from './targets'

/** What is spent on a target. */
export interface Effort {
  /** How near a move must have come, in steps. */
  readonly gap: number
  /** The same for a jump that has to rise to it, which steering does little to improve on. */
  readonly gapOverhead: number
  /** From how many places moves are steered for it. */
  readonly places: number
  /** From how many it is then practised, by how near the moves came. */
  practisedFrom(gap: number): number
  /** How many plans are guessed at each, before the best are improved. */
  readonly guesses: number
}

/** For what decides a verdict: a coin, an exit, or a foothold, which may lead to a whole area. */
export const FULL_EFFORT: Effort = {
  gap: 7,
  gapOverhead: Infinity,
  places: 8,
  practisedFrom: () => 8,
  guesses: 150,
}
/** For an empty cell, which changes only the shading. */
export const LIGHT_EFFORT: Effort = {
  gap: 4,
  gapOverhead: 1.5,
  places: 2,
  practisedFrom: (gap) => (gap < 1 ? 2 : gap < 3 ? 1 : 0),
  guesses: 40,
}

export interface Aim {
  readonly target: Target
  readonly effort: Effort
}

/** The targets that some places have not reached. */
export class Unreached {
  private readonly course: Course
  private readonly effortToTouch: (index: number) => Effort | null
  /** The footholds of each cell that has been looked at, less those that have been rested on. */
  private readonly footholds = new Map<number, Target[]>()

  constructor(course: Course, effortToTouch: (index: number) => Effort | null) {
    this.course = course
    this.effortToTouch = effortToTouch
  }

  /** Strikes off the footholds that these places are on. */
  strikeOff(places: readonly Node[]): void {
    const { course } = this
    const { coreReach, waist } = course.tuning
    const body = new Body()
    const strike = (column: number, row: number): void => {
      const targets = this.footholdsIn(column, row)
      for (let i = targets.length - 1; i >= 0; i--) {
        if (gapTo(course, targets[i]!, body.x, body.y) === 0) targets.splice(i, 1)
      }
    }
    for (const { moves } of places) {
      const { x, y, atRest } = body.load(moves!.state, 0)
      if (atRest) course.forEachCell(x - coreReach, y - 1, x + coreReach, y + waist, strike)
    }
  }

  has(target: Target): boolean {
    const { column, row } = target
    return target.kind === 'touch'
      ? this.effortToTouch(this.course.indexAt(column, row)) !== null
      : this.footholdsIn(column, row).includes(target)
  }

  aimsIn(column: number, row: number): Aim[] {
    const aims = this.footholdsIn(column, row).map((target) => ({ target, effort: FULL_EFFORT }))
    const index = this.course.indexAt(column, row)
    const effort = index < 0 ? null : this.effortToTouch(index)
    return effort ? [...aims, { target: touchTarget(this.course, column, row), effort }] : aims
  }

  private footholdsIn(column: number, row: number): Target[] {
    const cell = row * this.course.width + column
    let targets = this.footholds.get(cell)
    if (!targets) this.footholds.set(cell, (targets = footholdTargets(this.course, column, row)))
    return targets
  }
}
