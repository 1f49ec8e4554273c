import type { Actor } from '../../draw/actor'
import { AVATAR_FRAMES } from '../../draw/avatarFrames'
import { ACTIVE_MARK_ID, BUILT_IN_SLOT, builtInCell, PLAY_FRAMES } from '../../level/builtInTiles'
import { makeCell, withoutFlips } from '../../level/cell'
import type { View } from '../../views/view'
import { thingKey } from '../motion/movers'
import { nearestTurn } from '../nearestTurn'
import { STEPS_PER_SECOND } from '../platform/tuning'
import { heroLook } from './heroLook'
import { PlatformGame } from './PlatformGame'
import type { PlaySession } from './PlaySession'

const AVATAR_FRAME_STEPS = 6
const MONSTER_FRAME_STEPS = 12
const MONSTER_ROWS = 1.5
/** Monsters further than this many cells from the avatar patrol unseen. */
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

/** What moves in a session, as one view should draw it now. The avatar is last. */
export function actorsOf(session: PlaySession, view: View): Actor[] {
  const { game, steps, between, level } = session
  const feet = game.feet(view, between)
  const hangsStill = game instanceof PlatformGame && game.body.atRest
  const avatarFrame = frameOf(AVATAR_FRAMES[game.pose], hangsStill ? 0 : steps, AVATAR_FRAME_STEPS)
  const isPaused = hangsStill && game.pose === 'climb'
  const hero = heroLook(level, game.pose, isPaused ? 0 : (steps * 1000) / STEPS_PER_SECOND)
  const avatar = { feet, art: { avatarFrame }, height: game.height, mirrored: game.facesLeft, ...hero }
  const actors = marksOf(session)
  if (!(game instanceof PlatformGame)) return [...actors, { ...avatar, elevation: game.elevation(between) }]

  for (const monster of game.hasMonsters ? game.motion.monsters : []) {
    if (monster.role === 'lift') continue
    const key = thingKey(monster.home)
    const at = game.course.gridPoint({ x: monster.track.xAt(game.clock), y: monster.track.yAt(game.clock) })
    const near = nearestTurn(level, at, feet)
    if (Math.max(Math.abs(near.x - feet.x), Math.abs(near.y - feet.y)) > SIGHT) continue
    const own = session.stage.monsterArt.get(key)
    const cell =
      own && withoutFlips(own) !== builtInCell(monster.role)
        ? own
        : makeCell(BUILT_IN_SLOT, frameOf(PLAY_FRAMES[monster.role], steps, MONSTER_FRAME_STEPS))
    actors.push({
      feet: at,
      art: { cell },
      height: MONSTER_ROWS,
      mirrored: monster.role !== 'block' && monster.track.headingAt(game.clock, 'x') < 0,
    })
  }
  return [...actors, avatar]
}
