// Games see these types, so this file imports nothing of the editor's.

export type ViewId = 'square' | 'iso' | 'hex' | 'tower'

export interface ViewOptions {
  /** Turns `iso` clockwise in steps of 90 degrees, and `hex` in steps of 60. */
  readonly turn?: number
}

export interface Point {
  readonly x: number
  readonly y: number
}

export interface Viewport {
  readonly width: number
  readonly height: number
}

/** (x, y) is the point in the viewport's middle, in pixels at zoom 1. On the tower, x turns and y climbs. */
export interface Camera extends Point, Viewport {
  readonly zoom: number
}

export interface Picked extends Point {
  /** 1 for a wall that stands out from the ground, else 0. */
  readonly elevation: number
}

/**
 * Grid points are in cells, and cell (x, y) has its centre at (x + 0.5, y + 0.5). Screen points are in pixels
 * from the viewport's top left. Elevation 0 is the ground, at its cell's height, and 1 the top or outer face of a
 * wall that stands there.
 */
export interface GameView {
  readonly id: ViewId
  /** A camera that shows the whole level. */
  fit(viewport: Viewport): Camera
  /** The same camera, with a grid point in its middle. */
  lookAt(point: Point, camera: Camera): Camera
  /** With `on`, the point is on that cell's ground even where it lies on or past the cell's edge. */
  gridToScreen(point: Point, camera: Camera, elevation?: number, on?: Point): Point
  /** `null` beside the tower. The point may lie outside the level. */
  screenToGrid(point: Point, camera: Camera, elevation?: number): Point | null
  /** The level's cell whose shape holds the point, on its top or its cliff, whatever wall stands in front. */
  cellAt(point: Point, camera: Camera, elevation?: number): Point | null
  /** The cell that the eye sees at the point: a wall's top or side picks that wall, and a cliff the cell above. */
  pick(point: Point, camera: Camera): Picked | null
  /** The elevation of the top of a cell's wall: 1 unless it has a height of its own, and 0 if there is none. */
  wallTop(cell: Point): number
  /** A cell's corners on screen, clockwise. There are none on the tower's far half. */
  outline(cell: Point, camera: Camera, elevation?: number): Point[]
  /** The faces of the cliff under a cell that are turned to the viewer, each as four corners, clockwise. */
  cliffs(cell: Point, camera: Camera): Point[][]
  /** The cells that may show, from back to front. On the tower, those of its near half. */
  drawingOrder(camera: Camera): Point[]
}
