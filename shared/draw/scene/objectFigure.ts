import { boundsOfPoints, type Point, type Rect, type Size } from '../../level/geometry'
import type { ObjectLayer } from '../../level/layer'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { objectBox, objectCentre } from '../../level/objectPosition'
import { ROLE_BIT, UPRIGHT_BITS } from '../../level/role'
import { roleOfTile } from '../../level/tileRoles'
import type { AnyView } from '../../views/createView'
import type { Hills } from '../../views/Hills'
import type { View } from '../../views/view'
import { wallElevationAt } from '../wallElevation'

/** A tile object with no role that is larger than this, in cells, is scenery. */
const MAX_STANDING_CELLS = 2

/** Unless the level is seen as Tiled draws it, an object's picture stands up like a thing, unless it is scenery. */
export function standsUpright(level: Level, view: AnyView, object: LevelObject): boolean {
  if (view.ownLayout) return view.turn !== 0
  if (object.shape !== 'tile' || level.layout.kind !== 'orthogonal') return true
  const cells = Math.max(object.width / level.tileWidth, object.height / level.tileHeight)
  return cells <= MAX_STANDING_CELLS || (ROLE_BIT[roleOfTile(level, object.cell)] & UPRIGHT_BITS) !== 0
}

/** How far above its foot a picture that was drawn for the level's layout has the middle of its cell. */
const groundLine = (level: Level, { height }: Size): number => Math.min(height, level.tileHeight) / 2

/** The place that an object stands on, in the level's pixels. A view turns it about this. */
export function objectFoot(level: Level, view: View, object: LevelObject): Point {
  const { turn } = view.tiling
  if (!view.ownLayout || !turn || object.shape !== 'tile') return objectCentre(level, object)
  const box = objectBox(level, object)
  const at = view.pixelToWorld(object)
  const by = turn.forth({ x: box.x + box.width / 2, y: box.y + box.height - groundLine(level, box) })
  return view.worldToPixel({ x: at.x + by.x, y: at.y + by.y })
}

/** The box of a standing picture, in world pixels from the object's foot. */
export function figureBox(level: Level, view: AnyView, size: Size): Rect {
  if (view.ownLayout)
    return {
      x: -size.width / 2,
      y: groundLine(level, size) - size.height,
      width: size.width,
      height: size.height,
    }
  const cell = boundsOfPoints(view.tiling.corners)
  const raised = view.tiling.wallHeight > 0
  const cellHeight = raised ? cell.width * 0.625 : cell.height
  const [width, height] = [
    (size.width * cellHeight) / level.tileHeight,
    (size.height * cellHeight) / level.tileHeight,
  ]
  return { x: -width / 2, y: -height * (raised ? 0.85 : 0.5), width, height }
}

interface ObjectFooting {
  /** The place on the plane under its centre. */
  readonly foot: Point
  readonly lift: number
  /** On a wall, it is drawn after that wall wherever in the cell it stands. */
  readonly depth: number
}

/** An object stands on the cell under its centre, and a figure on that cell's wall. `null` if that is cut away. */
export function objectFooting(
  { level, view, hills }: { level: Level; view: AnyView; hills: Hills | null },
  layer: ObjectLayer,
  object: LevelObject,
): ObjectFooting | null {
  const { tiling } = view
  const foot = view.pixelToWorld(objectFoot(level, view, object))
  const mayClimb = tiling.wallHeight > 0 && standsUpright(level, view, object)
  if (!hills && !mayClimb) return { foot, lift: 0, depth: foot.y }
  const cell = tiling.cellAtWorld(foot)
  if (hills?.relief.isCut(cell.x, cell.y)) return null
  const wall = mayClimb ? wallElevationAt(level, view, cell, layer.id) : 0
  if (wall === 0) return { foot, lift: hills?.liftAt(foot, cell) ?? 0, depth: foot.y }
  const centre = tiling.gridToWorld({ x: cell.x + 0.5, y: cell.y + 0.5 })
  return {
    foot,
    lift: (hills?.liftOf(cell.x, cell.y) ?? 0) + wall * tiling.wallHeight,
    depth: Math.max(foot.y, centre.y),
  }
}
