import type { Actor } from '../../draw/actor'
import { blocksIn } from '../../draw/scene/blocks'
import { BUILT_IN_SLOT, builtInCell, PLAY_FRAMES } from '../../level/builtInTiles'
import { makeCell, withoutFlips, type Cell } from '../../level/cell'
import { modulo, type Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { cellInLevel } from '../../level/neighbours'
import type { MonsterRole } from '../../level/role'
import type { GridPoint } from '../../views/spaces'
import type { View } from '../../views/view'
import type { Motion } from '../motion/Motion'
import { thingKey, type Mover } from '../motion/movers'
import { CELL, STEPS_PER_SECOND } from '../platform/tuning'
import type { RoleMap } from '../RoleMap'
import { frameAt } from './heroLook'
import { FEET_BELOW_CENTRE } from './WalkGame'

/** A level whose movers have been taken out of its picture. */
export interface MovingLevel {
  readonly level: Level
  readonly roles: RoleMap
  /** The tile that each was shown with, by `thingKey`. */
  readonly moverArt: ReadonlyMap<string, Cell>
}

const MONSTER_FRAME_STEPS = 12
const MONSTER_ROWS = { platform: 1.5, walk: 1.1 }

/** The middle of a mover's underside, at a time that may lie between two steps. */
function placeOf({ level }: MovingLevel, motion: Motion, { track }: Mover, time: number): GridPoint {
  const [clock, share] = [Math.floor(time), time % 1]
  const [x, y] = [track.xAt(clock), track.yAt(clock)]
  const across = (x + share * motion.offset(track.xAt(clock + 1), x)) / CELL
  return {
    x: level.wrap ? modulo(across, level.width) : across,
    y: level.height - (y + share * (track.yAt(clock + 1) - y)) / CELL,
  }
}

/** Staggered grids have no straight lines of their own, so a place among four cells' middles is measured out in the view. */
function amongCells(view: View, { x, y }: GridPoint): GridPoint {
  const [left, top] = [Math.floor(x - 0.5) + 0.5, Math.floor(y - 0.5) + 0.5]
  const mix = (a: Point, b: Point, share: number): Point => ({
    x: a.x + (b.x - a.x) * share,
    y: a.y + (b.y - a.y) * share,
  })
  const along = (row: number): Point =>
    mix(view.gridToWorld({ x: left, y: row }), view.gridToWorld({ x: left + 1, y: row }), x - left)
  return view.worldToGrid(mix(along(top), along(top + 1), y - top))
}

function monsterActor(stage: MovingLevel, view: View, mover: Mover, feet: GridPoint, time: number): Actor {
  const { level, roles } = stage
  const role = mover.role as MonsterRole
  const own = mover.thing?.look || stage.moverArt.get(thingKey(mover.home))
  const frames = PLAY_FRAMES[role]
  const cell =
    own && withoutFlips(own) !== builtInCell(role)
      ? frameAt(level, own, (time * 1000) / STEPS_PER_SECOND)
      : makeCell(BUILT_IN_SLOT, frames[Math.floor(time / MONSTER_FRAME_STEPS) % frames.length]!)
  const mirrored = role !== 'block' && mover.track.headingAt(Math.floor(time), 'x') < 0
  const actor = { feet, art: { cell }, height: MONSTER_ROWS[level.mode], mirrored }
  if (level.mode === 'platform') return actor
  const middle = { x: feet.x, y: feet.y - 0.5 }
  const home = cellInLevel(level, { x: Math.floor(middle.x), y: Math.floor(middle.y) })
  return {
    ...actor,
    feet: view.slanted ? amongCells(view, middle) : { x: middle.x, y: middle.y + FEET_BELOW_CENTRE },
    elevation: home ? roles.heightAt(home.x, home.y) : 0,
  }
}

/** Some of a level's lifts and monsters as one view should draw them. `isSeen` is asked where each is. */
export function movingActors(
  stage: MovingLevel,
  motion: Motion,
  movers: readonly Mover[],
  view: View,
  time: number,
  isSeen: (feet: GridPoint) => boolean = () => true,
): Actor[] {
  return movers.flatMap((mover): Actor | Actor[] => {
    const feet = placeOf(stage, motion, mover, time)
    if (!isSeen(feet)) return []
    if (mover.role !== 'lift') return monsterActor(stage, view, mover, feet, time)
    const [width, height] = [(2 * mover.reach) / CELL, mover.height / CELL]
    const cell = frameAt(
      stage.level,
      mover.thing!.look || builtInCell('lift'),
      (time * 1000) / STEPS_PER_SECOND,
    )
    return blocksIn(view, { x: feet.x - width / 2, y: feet.y - height, width, height }, cell)
  })
}
