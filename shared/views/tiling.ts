import type { Point, Rect } from '../level/geometry'
import type { GridPoint, WorldPoint } from './spaces'

/** How cells cover the plane of a flat view. Cells are drawn row by row, and left to right within a row. */
export interface Tiling {
  /** A cell's corners, clockwise, from its centre. */
  readonly corners: readonly Point[]
  /** The world rectangle around the level's cells. */
  readonly ground: Rect
  /** How far walls rise; 0 where the art is drawn as it is. */
  readonly wallHeight: number
  gridToWorld(point: GridPoint): WorldPoint
  worldToGrid(point: WorldPoint): GridPoint
  cellAtWorld(point: WorldPoint): Point
}
