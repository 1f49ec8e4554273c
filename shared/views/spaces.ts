import type { Point, Size } from '../level/geometry'

/** In cells: cell (x, y) has its centre at (x + 0.5, y + 0.5). */
export type GridPoint = Point & { readonly space?: 'grid' }

/** In a view's pixels at zoom 1. The tower's world is its surface, unrolled. */
export type WorldPoint = Point & { readonly space?: 'world' }

/** In pixels from the viewport's top left corner. */
export type ScreenPoint = Point & { readonly space?: 'screen' }

/** The world point in the middle of a viewport, the zoom, and the viewport's size. */
export interface Camera extends Point, Size {
  readonly zoom: number
}

/** Height above the ground: 0 is the floor or the tower's bricks, 1 the top or outer face of a wall. */
export type Elevation = number
