import type { Body } from '../../platform/Body'
import type { Course } from '../../platform/Course'
import { CELL, STEPS_TO_FULL_SPEED } from '../../platform/tuning'
import { riseSteps } from './tries'

/** In the simulation's units, with y upward. It may run over the seam. */
export interface Box {
  readonly left: number
  readonly right: number
  readonly bottom: number
  readonly top: number
}

/** About as far as one run-up and jump can take a body. */
export function reachFrom({ tuning, abilities }: Course, { x, y, vy }: Body): Box {
  const jumps = abilities === 0 && vy <= tuning.jump ? 1 : 2
  const rise = riseSteps(tuning)
  const across = tuning.run * (2 * rise * jumps + tuning.grace + STEPS_TO_FULL_SPEED) + CELL
  const height = (jumps * tuning.jump * rise) / 2
  return { left: x - across, right: x + across, bottom: y - 2 * height, top: y + height + tuning.head }
}
