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
 * from the viewport's top left. Elevation 0 is the floor or the tower's bricks, and 1 a wall's top or outer face.
 */
export interface GameView {
  readonly id: ViewId
  /** A camera that shows the whole level. */
  fit(viewport: Viewport): Camera
  /** The same camera, with a grid point in its middle. */
  lookAt(point: Point, camera: Camera): Camera
  gridToScreen(point: Point, camera: Camera, elevation?: number): Point
  /** `null` beside the tower. The point may lie outside the level. */
  screenToGrid(point: Point, camera: Camera, elevation?: number): Point | null
  /** The level's cell whose shape holds the point, whatever stands in front of it. */
  cellAt(point: Point, camera: Camera, elevation?: number): Point | null
  /** The cell that the eye sees at the point: a wall's top or side picks that wall. */
  pick(point: Point, camera: Camera): Picked | null
  /** A cell's corners on screen, clockwise. There are none on the tower's far half. */
  outline(cell: Point, camera: Camera, elevation?: number): Point[]
  /** The cells that may show, from back to front. On the tower, those of its near half. */
  drawingOrder(camera: Camera): Point[]
}
