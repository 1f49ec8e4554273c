import type { Point, Rect } from '../level/geometry'
import type { GridPoint, WorldPoint } from './spaces'

export type CellVisitor = (x: number, y: number, centreX: number, centreY: number) => void

/** How a tiling is turned from the way that it lies at first. */
interface Turn {
  /** Clockwise. */
  readonly degrees: number
  readonly unturned: Tiling
  /** For offsets in the world. */
  readonly forth: (offset: Point) => Point
  readonly back: (offset: Point) => Point
  toTurned(point: WorldPoint): WorldPoint
  toUnturned(point: WorldPoint): WorldPoint
}

/** How cells cover the plane of a flat view. */
export interface Tiling {
  /** A cell's corners, clockwise, from its centre. */
  readonly corners: readonly Point[]
  /** The world rectangle around the level's cells. */
  readonly ground: Rect
  /** How far walls rise; 0 where the art is drawn as it is. */
  readonly wallHeight: number
  /** Two steps between cells, in world pixels, along which a texture repeats from cell to cell. */
  readonly axes: readonly [Point, Point]
  /** Where walls rise: the steps to the cells whose thickness can show on cell (x, y), farthest first. */
  readonly behind?: (x: number, y: number) => readonly Point[]
  /** The step from cell (x, y) across each of its sides. Side i runs from corner i to the next. */
  across(x: number, y: number): readonly Point[]
  /** Its lines of cells lie level on screen, so that drawing order is the order of depth. */
  readonly levelLines?: boolean
  readonly turn?: Turn
  gridToWorld(point: GridPoint): WorldPoint
  worldToGrid(point: WorldPoint): GridPoint
  cellAtWorld(point: WorldPoint): Point
  /** Visits, in drawing order, the cells of the range `cells` whose centres lie in or just outside `world`. */
  forEachCell(world: Rect, cells: Rect, visit: CellVisitor): void
}
