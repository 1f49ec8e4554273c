import { boundsOfPoints } from '../level/geometry'
import type { Tiling } from '../views/tiling'
import { smoothStep, type Darkness } from './receivedShadow'
import { shadowOffsets, type Lit } from './shadowSteps'

/** As shares of the cell's box: how far below the centre a prop's foot is, its shadow's radii, and its drift. */
const FACING = { foot: 0.32, across: 0.37, down: 0.15, drift: { x: 0.17, y: 0.06 } }
const SLANTED = { foot: 0.08, across: 0.25, down: 0.24, drift: { x: 0.13, y: 0.14 } }

const DARKEST = 0.7

/** A soft oval at a prop's foot, pushed along the light. It stays inside the cell. */
export function propShadow(tiling: Tiling, level: Lit, slanted: boolean): Darkness {
  const { width, height } = boundsOfPoints(tiling.corners)
  const { foot, across, down, drift } = slanted ? SLANTED : FACING
  const light = shadowOffsets(level, tiling)[2]
  const length = Math.hypot(light.x / width, light.y / height)
  const centre = {
    x: (drift.x * light.x) / width / length,
    y: foot + (drift.y * light.y) / height / length,
  }
  return (x, y) =>
    DARKEST *
    (1 - smoothStep(0.65, 1, Math.hypot((x / width - centre.x) / across, (y / height - centre.y) / down)))
}
