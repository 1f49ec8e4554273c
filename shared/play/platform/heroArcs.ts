import type { Point } from '../../level/geometry'
import type { Physics } from '../../level/physics'
import { JUMP, RELEASE, RIGHT, type Keys } from '../keys'
import { RoleMap } from '../RoleMap'
import { AIRBORNE, type Body } from './Body'
import { Course } from './Course'
import { stepBody } from './stepBody'
import { CELL } from './tuning'

const MAX_STEPS = 1200
/** About as short as a tap of a key can be. */
const TAP_STEPS = 4

/** The paths of the feet in jumps at a full run over level ground: in tiles from the take-off, with y upward. */
export interface HeroArcs {
  readonly full: readonly Point[]
  readonly tapped?: readonly Point[]
  readonly doubled?: readonly Point[]
}

export function heroArcs(physics: Physics): HeroArcs {
  const ground = { width: 1, height: 1, wrap: true, neighbours: 4, layout: { kind: 'orthogonal' } } as const
  const course = new Course(new RoleMap({ ...ground, mode: 'platform', physics, steps: { up: 0, down: 0 } }))

  function arc(keysAt: (step: number, body: Body) => Keys): Point[] {
    const body = course.spawn({ x: 0, y: 0 })
    const { run } = course.tuning
    body.vx = run
    stepBody(course, body, RIGHT | JUMP)
    const points = [{ x: 0, y: 0 }]
    for (let step = 1; body.stance === AIRBORNE && step < MAX_STEPS; step++) {
      stepBody(course, body, RIGHT | keysAt(step, body))
      points.push({ x: (step * run) / CELL, y: body.y / CELL })
    }
    return points
  }

  return {
    full: arc(() => 0),
    ...(physics.variableJump && { tapped: arc((step) => (step === TAP_STEPS ? RELEASE : 0)) }),
    ...(physics.doubleJump && { doubled: arc((_, { vy, spent }) => (vy <= 0 && !spent ? JUMP : 0)) }),
  }
}
