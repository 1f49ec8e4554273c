import type { Point, Rect } from '../level/geometry'
import type { GridPoint, WorldPoint } from './spaces'

export type CellVisitor = (x: number, y: number, centreX: number, centreY: number) => void

/** How cells cover the plane of a flat view. */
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
  /** Visits, in drawing order, the cells of the range `cells` whose centres lie in or just outside `world`. */
  forEachCell(world: Rect, cells: Rect, visit: CellVisitor): void
}
