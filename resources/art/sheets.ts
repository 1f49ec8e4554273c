import { AVATAR_FRAMES, AVATAR_HEIGHT, AVATAR_WIDTH, type AvatarPose } from '../../shared/draw/avatarFrames'
import {
  ACTIVE_MARK_ID,
  BUILT_IN_TILESET,
  MATERIALS,
  PLAY_FRAMES,
  TOWER_BRICKS,
  type Material,
  type MaterialName,
} from '../../shared/level/builtInTiles'
import { dash, doubleJump, wallJump } from './abilities'
import { avatar } from './avatar'
import { crate, stoneBlock } from './blocks'
import { activeMark, button, checkpoint, lever, spikes, spring, teleport } from './devices'
import { BLUE, door, gate, GREEN, key, lock, RED, smallKey, YELLOW } from './doors'
import {
  bridge,
  carpet,
  earth,
  floor,
  flowers,
  glazedTiles,
  grass,
  planks,
  sand,
  towerBricks,
} from './grounds'
import { oneWay, slopeDown, slopeUp } from './ledges'
import { block, fly, slime, snail } from './monsters'
import { blink, conveyLeft, conveyRight, crumble, lateBlink, lift, slippery, tunnel } from './movers'
import { barrel, brazier, bush, pine, rock, table, tree, well } from './props'
import { ramp, stairs } from './ramps'
import { Sprite, TILE } from './Sprite'
import { brickWall, hedge, timberWall, wall, water } from './terrains'
import { coin, exit, ladder, start } from './things'

/** Each material's tile, or its variants, joined shapes, frames or states in order. */
const ARTISTS: Readonly<Record<MaterialName, () => Sprite | Sprite[]>> = {
  wall,
  brickWall,
  woodWall: timberWall,
  hedge,
  stoneBlock,
  crate,
  floor,
  planks,
  grass,
  sand,
  tiles: glazedTiles,
  carpet,
  earth,
  bridge,
  flowers,
  ramp,
  stairs,
  water,
  tree,
  pine,
  bush,
  rock,
  barrel,
  table,
  brazier,
  well,
  ladder,
  coin,
  start,
  exit,
  block,
  fly,
  slime,
  snail,
  redKey: () => key(RED),
  blueKey: () => key(BLUE),
  greenKey: () => key(GREEN),
  yellowKey: () => key(YELLOW),
  smallKey,
  redDoor: () => door(RED),
  blueDoor: () => door(BLUE),
  greenDoor: () => door(GREEN),
  yellowDoor: () => door(YELLOW),
  lock,
  gate,
  switch: button,
  toggle: lever,
  teleport,
  hazard: spikes,
  checkpoint,
  oneWay,
  slopeUp,
  slopeDown,
  spring,
  doubleJump,
  wallJump,
  dash,
  lift,
  crumble,
  blink,
  lateBlink,
  slippery,
  conveyLeft,
  conveyRight,
  tunnel,
}

export function tileSheet(): Sprite {
  const { columns, rows } = BUILT_IN_TILESET.sheet!
  const sheet = new Sprite(columns * TILE, rows * TILE)
  const place = (tile: Sprite, id: number): Sprite =>
    sheet.draw(tile, (id % columns) * TILE, Math.floor(id / columns) * TILE)
  const frameIds: Partial<Record<MaterialName, readonly number[]>> = PLAY_FRAMES
  for (const name of Object.keys(ARTISTS) as MaterialName[]) {
    const tiles = [ARTISTS[name]()].flat()
    const { tileId, activeTileId }: Material = MATERIALS[name]
    const ids = activeTileId ? [tileId, activeTileId] : frameIds[name]
    tiles.forEach((tile, i) => place(tile, ids?.[i] ?? tileId + i))
  }
  place(activeMark(), ACTIVE_MARK_ID)
  towerBricks().forEach((tile, i) => place(tile, TOWER_BRICKS.tileId + i))
  return sheet
}

export function avatarSheet(): Sprite {
  const sheet = new Sprite(Object.values(AVATAR_FRAMES).flat().length * AVATAR_WIDTH, AVATAR_HEIGHT)
  for (const pose of Object.keys(AVATAR_FRAMES) as AvatarPose[]) {
    avatar(pose).forEach((frame, i) => sheet.draw(frame, AVATAR_FRAMES[pose][i]! * AVATAR_WIDTH, 0))
  }
  return sheet
}
