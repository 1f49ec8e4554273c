import type { Point, Rect } from '../level/geometry'
import type { Camera, Elevation } from '../views/spaces'
import type { Actor } from './actor'
import type { Budget } from './BlockCache'
import type { Frame } from './frame'
import type { Scene } from './scene/scene'

/** What the eye sees at a pixel. The column may lie across the seam. */
export interface Picked extends Point {
  readonly elevation: Elevation
}

export interface Shot {
  readonly scene: Scene
  /** In device pixels. */
  readonly camera: Camera
  readonly frame: Frame
  /** `null` if it shows too little of this one to stand in for any of it. */
  readonly lastFrame: Frame | null
  /** The scene to sketch blocks from when there is no time for them, or `null` if that would take long too. */
  readonly sketchScene: () => Scene | null
  readonly actors: readonly Actor[]
  readonly budget: Budget
}

/** How a view gets from its scene to the screen: laid flat, or wrapped around the tower. */
export interface Surface {
  /** The device pixel that the camera puts at the frame's top left. */
  cornerOf(camera: Camera): Point
  invalidate(areas: readonly Rect[] | null, scene: Scene): void
  /** Forgets all that was drawn. */
  clear(): void
  /** Lets go of all that the last frame didn't show. */
  rest(): void
  paint(shot: Shot): void
  pick(scene: Scene, camera: Camera, pixel: Point): Picked | null
}
