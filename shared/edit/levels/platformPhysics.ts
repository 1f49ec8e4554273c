import { TOWER_PHYSICS, type Physics } from '../../level/physics'

const STEP_SECONDS = 1 / 60

/** For an ordinary platformer: square cells, and a body that fits through a gap of one. */
export const SQUARE_PHYSICS: Physics = {
  ...TOWER_PHYSICS,
  cellWidth: 1,
  bodyWidth: 0.8,
  bodyHeight: 0.9,
  runSpeed: 6,
}

/** Each step moves by the old speed before gravity slows it, which adds half a step's travel. */
export function jumpRows({ jumpSpeed, maxFallSpeed, gravity, cellHeight }: Physics): number {
  const speed = Math.min(jumpSpeed, maxFallSpeed)
  return (speed ** 2 / (2 * gravity) + (speed * STEP_SECONDS) / 2) / cellHeight
}
