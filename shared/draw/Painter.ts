import type { Point } from '../level/geometry'
import type { Level } from '../level/level'
import type { Camera } from '../views/spaces'
import { VIEWS, type ViewId } from '../views/viewId'
import type { Actor } from './actor'
import { createBitmap, type Bitmap, type Images } from './bitmap'
import { FlatSurface } from './FlatSurface'
import type { Frame } from './frame'
import type { Look } from './look'
import type { Derived } from './scene/Derived'
import type { Scene } from './scene/scene'
import { SceneKeeper } from './scene/SceneKeeper'
import { staleAreas } from './scene/staleAreas'
import type { Picked, Surface } from './surface'
import { TowerSurface } from './tower/TowerSurface'

export interface Subject {
  readonly level: Level
  readonly images: Images
  readonly look: Look
  /** In device pixels: its size is whole, and its zoom includes the pixel ratio. */
  readonly camera: Camera
  /** A slanted view's, in degrees. */
  readonly turn?: number
}

export interface PaintRequest extends Subject {
  readonly actors?: readonly Actor[]
  /** For animated tiles, in milliseconds. */
  readonly time?: number
  /** How long drawing may take before the rest is put off to the next call. */
  readonly milliseconds?: number
}

export interface Painted {
  /** Valid until the call after next. It is opaque if the look's background is, and so fit for `putImageData`. */
  readonly bitmap: Bitmap
  /** False if parts are stand-ins: paint again. */
  readonly complete: boolean
  /** The time at which an animated tile on screen changes. */
  readonly nextChange: number
}

/** Paints one view of a level, frame after frame, redrawing only what has changed or come into sight. */
export class Painter {
  readonly #scenes: SceneKeeper
  readonly #surface: Surface
  #painted: Scene | null = null
  #lastFrame: Frame | null = null
  #spare: Bitmap | undefined

  constructor(viewId: ViewId, derived?: Derived) {
    this.#scenes = new SceneKeeper(viewId, derived)
    this.#surface = VIEWS[viewId].round ? new TowerSurface() : new FlatSurface()
  }

  sceneOf({ level, images, look, turn }: Subject): Scene {
    return this.#scenes.sceneOf(level, images, look, turn)
  }

  paint(request: PaintRequest): Painted {
    const { camera, actors = [], time = 0, milliseconds = Infinity } = request
    const budget = {
      time,
      deadline: performance.now() + milliseconds,
      complete: true,
      started: false,
      nextChange: Infinity,
    }
    const scene = this.sceneOf(request)
    if (this.#painted && this.#painted !== scene)
      this.#surface.invalidate(staleAreas(this.#painted, scene), scene)
    const rough = milliseconds < Infinity && this.#lastFrame !== null && this.#lastFrame.scale !== camera.zoom
    if (this.#painted?.library.rough && !rough) this.#surface.invalidate(null, scene)
    scene.library.rough = rough
    this.#painted = scene
    const spare = this.#spare
    const bitmap =
      spare?.width === camera.width && spare.height === camera.height
        ? spare
        : createBitmap(camera.width, camera.height)
    const frame = { bitmap, corner: this.#surface.cornerOf(camera), scale: camera.zoom }
    this.#surface.paint({ scene, camera, frame, lastFrame: this.#lastFrame, actors, budget })
    this.#spare = this.#lastFrame?.bitmap
    this.#lastFrame = frame
    return { bitmap, complete: budget.complete && !rough, nextChange: budget.nextChange }
  }

  /** The cell that is drawn at a pixel of the frame, or `null` where none is. */
  pick(subject: Subject, pixel: Point): Picked | null {
    return this.#surface.pick(this.sceneOf(subject), subject.camera, pixel)
  }
}
