import type { Actor } from '../../draw/actor'
import type { Level } from '../../level/level'
import { Motion } from '../../play/motion/Motion'
import type { Mover } from '../../play/motion/movers'
import { STEPS_PER_SECOND } from '../../play/platform/tuning'
import { RoleMap } from '../../play/RoleMap'
import { liftThings } from '../../play/session/liftThings'
import { movingActors } from '../../play/session/movingActors'
import type { View } from '../../views/view'

export interface LoopedMotion {
  /** Without the things that move. */
  readonly level: Level
  /** `share` is how far through the loop it is, from 0 to 1. */
  readonly actorsAt: (view: View, share: number) => Actor[]
}

/**
 * Has each lift and monster make a whole number of rounds in so many seconds, so that a loop has no jump in it.
 * One that would have to go more than twice as fast stays where it was placed.
 */
export function loopedMotion(painted: Level, seconds: number): LoopedMotion {
  const roles = RoleMap.of(painted)
  const motion = new Motion(roles)
  const roundsOf = ({ track }: Mover): number =>
    track.moves ? Math.round((seconds * STEPS_PER_SECOND) / track.period) : 0
  const movers = [...motion.lifts, ...motion.monsters].filter((mover) => roundsOf(mover) > 0)
  const { level, art } = liftThings(
    painted,
    movers.map(({ home }) => home),
  )
  const stage = { level: painted, roles, moverArt: art }
  return {
    level,
    actorsAt: (view, share) =>
      movers.flatMap((mover) => {
        const { leadIn, period } = mover.track
        return movingActors(stage, motion, [mover], view, leadIn + share * roundsOf(mover) * period)
      }),
  }
}
