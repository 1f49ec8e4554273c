import type { Actor } from '../../draw/actor'
import type { AvatarPose } from '../../draw/avatarFrames'
import { flipsOf, makeCell, slotOf, tileIdOf, type Cell } from '../../level/cell'
import { heroTileFor, type HeroPose } from '../../level/heroTiles'
import type { Level } from '../../level/level'
import { sizeOfHero } from '../../level/sizeOfHero'
import { tilesetOf } from '../../level/tileRoles'

const POSES: Readonly<Record<AvatarPose, HeroPose>> = {
  idle: 'stand',
  run: 'run',
  jump: 'jump',
  fall: 'jump',
  hurt: 'jump',
  climb: 'climb',
}

export function frameAt(level: Level, cell: Cell, milliseconds: number): Cell {
  const frames = tilesetOf(level, cell)?.tiles[tileIdOf(cell)]?.animation ?? []
  let left = milliseconds % frames.reduce((sum, frame) => sum + frame.milliseconds, 0)
  const frame = frames.find((each) => (left -= each.milliseconds) < 0)
  return frame ? makeCell(slotOf(cell), frame.tileId, flipsOf(cell)) : cell
}

/** The designer's own hero in a pose, at the size of its art. */
export function heroLook(
  level: Level,
  pose: AvatarPose,
  milliseconds: number,
): Pick<Actor, 'art' | 'height'> | undefined {
  const tile = heroTileFor(level.heroTiles, POSES[pose])
  if (!tile) return undefined
  const cell = frameAt(level, tile, milliseconds)
  return { art: { cell }, height: sizeOfHero(level, cell).height / level.tileHeight }
}
