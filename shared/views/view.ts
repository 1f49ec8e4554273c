import type { Point, Rect } from '../level/geometry'
import type { Level } from '../level/level'
import type { Tileset } from '../level/tileset'
import type { Hills } from './Hills'
import type { Camera, Elevation, GridPoint, ScreenPoint, WorldPoint } from './spaces'
import type { Tiling } from './tiling'
import type { ViewId, ViewTraits } from './viewId'

/** All that a view knows of a level. */
export type LevelShape = Pick<
  Level,
  'width' | 'height' | 'tileWidth' | 'tileHeight' | 'layout' | 'renderOrder' | 'towerLook'
> & { readonly tilesets?: readonly Pick<Tileset, 'slot'>[] }

/** A cell that a line of sight meets: at elevation 1 if a wall stands there, and at 0 on the ground. */
export interface Sighting extends Point {
  readonly elevation: Elevation
  /** Where the line meets it, across the world. */
  readonly worldX: number
}

/** How high walls rise in the slanted views. */
export interface WallTops {
  readonly highest: Elevation
  at(cell: Point): Elevation
}

export const PLAIN_WALL_TOPS: WallTops = { highest: 1, at: () => 1 }

/** A mapping between cells and the screen. Conversions from the screen give `null` beside the tower. */
export interface View extends ViewTraits {
  readonly id: ViewId
  /** It shows the level in the level's own layout, as Tiled does. */
  readonly ownLayout: boolean
  /** How far a slanted view is turned clockwise, in degrees. The tower is turned by its camera. */
  readonly turn: number
  /** The tower's is its surface, unrolled. */
  readonly tiling: Tiling
  /** Its cells stand on these. See `hillView`. */
  readonly hills?: Hills
  /** The world rectangle that holds all cells, with room for raised walls and standing things. */
  readonly bounds: Rect
  gridToWorld(point: GridPoint): WorldPoint
  worldToGrid(point: WorldPoint): GridPoint
  worldToScreen(point: WorldPoint, camera: Camera, elevation?: Elevation): ScreenPoint
  screenToWorld(point: ScreenPoint, camera: Camera, elevation?: Elevation): WorldPoint | null
  gridToScreen(point: GridPoint, camera: Camera, elevation?: Elevation): ScreenPoint
  screenToGrid(point: ScreenPoint, camera: Camera, elevation?: Elevation): GridPoint | null
  /** To and from the pixels that objects are placed in. */
  pixelToWorld(pixel: Point): WorldPoint
  worldToPixel(point: WorldPoint): Point
  /** False on the tower's far half. */
  faces(point: WorldPoint, camera: Camera): boolean
  /** The cell whose shape holds the point, whatever is drawn there. It may lie outside the level. */
  cellAt(point: ScreenPoint, camera: Camera, elevation?: Elevation): Point | null
  /** The first wall that the line of sight through a point meets, or else the ground. */
  pick(
    point: ScreenPoint,
    camera: Camera,
    isWall: (met: Sighting) => boolean,
    tops?: WallTops,
  ): Sighting | null
  /** The cell's corners, clockwise; none when it faces away. */
  outline(cell: Point, camera: Camera, elevation?: Elevation): ScreenPoint[]
  /** A range of cells that holds all those on the ground in the viewport. It may reach outside the level. */
  visibleCells(camera: Camera): Rect
  /** The level's cells that may show, from back to front. */
  drawingOrder(camera: Camera): Point[]
}
