import { boundsOfPoints, type Rect, type Size } from '../../level/geometry'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { ROLE_BIT, UPRIGHT_BITS } from '../../level/role'
import { roleOfTile } from '../../level/tileRoles'
import type { AnyView } from '../../views/createView'

/** A tile object with no role that is larger than this, in cells, is scenery. */
const MAX_STANDING_CELLS = 2

/** Outside the level's own layout an object's picture stands up like a thing, unless it is scenery. */
export function standsUpright(level: Level, view: AnyView, object: LevelObject): boolean {
  if (view.ownLayout) return false
  if (object.shape !== 'tile' || level.layout.kind !== 'orthogonal') return true
  const cells = Math.max(object.width / level.tileWidth, object.height / level.tileHeight)
  return cells <= MAX_STANDING_CELLS || (ROLE_BIT[roleOfTile(level, object.cell)] & UPRIGHT_BITS) !== 0
}

/** The box of a standing picture, in world pixels from the object's centre. */
export function figureBox(level: Level, view: AnyView, size: Size): Rect {
  const cell = boundsOfPoints(view.tiling.corners)
  const raised = view.tiling.wallHeight > 0
  const cellHeight = raised ? cell.width * 0.625 : cell.height
  const [width, height] = [
    (size.width * cellHeight) / level.tileHeight,
    (size.height * cellHeight) / level.tileHeight,
  ]
  return { x: -width / 2, y: -height * (raised ? 0.85 : 0.5), width, height }
}
