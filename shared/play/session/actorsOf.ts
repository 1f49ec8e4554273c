import type { Actor } from '../../draw/actor'
import { AVATAR_FRAMES } from '../../draw/avatarFrames'
import { ACTIVE_MARK_ID, BUILT_IN_SLOT } from '../../level/builtInTiles'
import { makeCell } from '../../level/cell'
import type { GridPoint } from '../../views/spaces'
import type { View } from '../../views/view'
import { nearestTurn } from '../nearestTurn'
import { STEPS_PER_SECOND } from '../platform/tuning'
import { heroLook } from './heroLook'
import { movingActors } from './movingActors'
import { PlatformGame } from './PlatformGame'
import type { PlaySession } from './PlaySession'

const AVATAR_FRAME_STEPS = 6
/** Lifts and monsters further than this many cells from the avatar move unseen. */
const SIGHT = 100

function frameOf(frames: readonly number[], steps: number, stepsPerFrame: number): number {
  return frames[Math.floor(steps / stepsPerFrame) % frames.length]!
}

function marksOf({ stage: { marked, roles } }: PlaySession): Actor[] {
  return marked.map(({ x, y }) => ({
    feet: { x: x + 0.5, y: y + 0.15 },
    elevation: roles.heightAt(x, y),
    art: { cell: makeCell(BUILT_IN_SLOT, ACTIVE_MARK_ID) },
    height: 0.9,
  }))
}

/** What moves in a session, as one view should draw it now. The avatar is last, unless it is in a tunnel. */
export function actorsOf(session: PlaySession, view: View): Actor[] {
  const { game, steps, between, level } = session
  const feet = game.feet(view, between)
  const hangsStill = game instanceof PlatformGame && game.body.atRest
  const avatarFrame = frameOf(AVATAR_FRAMES[game.pose], hangsStill ? 0 : steps, AVATAR_FRAME_STEPS)
  const isPaused = hangsStill && game.pose === 'climb'
  const hero = heroLook(level, game.pose, isPaused ? 0 : (steps * 1000) / STEPS_PER_SECOND)
  const avatar = { feet, art: { avatarFrame }, height: game.height, mirrored: game.facesLeft, ...hero }
  const { motion } = game
  const isSeen = (at: GridPoint): boolean => {
    const near = nearestTurn(level, at, feet)
    return Math.max(Math.abs(near.x - feet.x), Math.abs(near.y - feet.y)) <= SIGHT
  }
  const movers = [...motion.lifts, ...motion.monsters]
  const time = Math.max(0, game.clock - 1 + between)
  const actors = [...marksOf(session), ...movingActors(session.stage, motion, movers, view, time, isSeen)]
  if (game.isHidden) return actors
  return [
    ...actors,
    game instanceof PlatformGame ? avatar : { ...avatar, elevation: game.elevation(between) },
  ]
}
