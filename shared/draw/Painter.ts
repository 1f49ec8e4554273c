import type { Point } from '../level/geometry'
import type { Level } from '../level/level'
import type { Camera } from '../views/spaces'
import { VIEWS, type ViewId } from '../views/viewId'
import type { Actor } from './actor'
import type { Bitmap, Images } from './bitmap'
import { createBudget } from './BlockCache'
import { FlatSurface } from './FlatSurface'
import { areaOf, shareSeenBefore, type Frame } from './frame'
import type { Look } from './look'
import { Derived } from './scene/Derived'
import { isFar, type Scene } from './scene/scene'
import { SceneKeeper } from './scene/SceneKeeper'
import { staleAreas } from './scene/staleAreas'
import { SpareBitmaps } from './SpareBitmaps'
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
  /** Valid until the call after next, or a rest. It is opaque if the look's background is, and so fit for `putImageData`. */
  readonly bitmap: Bitmap
  /** False if parts are stand-ins: paint again. */
  readonly complete: boolean
  /** The time at which an animated tile on screen changes. */
  readonly nextChange: number
}

/** The last frame stands in for one that has this much in common with it, unless a sketch would be finer. */
const MIN_SEEN_BEFORE = 0.4
const MAX_STRETCH = 4

/** From afar a sketch reads every cell, as the picture itself does. */
const MAX_SKETCHED_CELLS = 1 << 21

function canStandIn(last: Frame | null, frame: Frame): boolean {
  return (
    shareSeenBefore(frame, areaOf(frame), last) >= MIN_SEEN_BEFORE && frame.scale <= MAX_STRETCH * last!.scale
  )
}

/** Paints one view of a level, frame after frame, redrawing only what has changed or come into sight. */
export class Painter {
  readonly #scenes: SceneKeeper
  /** Sketches have sprites of their own, since a library is fitted to one scale at a time. */
  readonly #sketchScenes: SceneKeeper
  readonly #surface: Surface
  readonly #spares: SpareBitmaps
  #painted: Scene | null = null
  #lastFrame: Frame | null = null
  #spare: Bitmap | undefined

  constructor(viewId: ViewId, derived = new Derived(), spares = new SpareBitmaps()) {
    this.#spares = spares
    this.#sketchScenes = new SceneKeeper(viewId, derived)
    this.#scenes = new SceneKeeper(viewId, derived)
    this.#surface = VIEWS[viewId].round ? new TowerSurface(derived) : new FlatSurface()
  }

  sceneOf({ level, images, look, turn }: Subject): Scene {
    return this.#scenes.sceneOf(level, images, look, turn)
  }

  paint(request: PaintRequest): Painted {
    const { camera, actors = [], time = 0, milliseconds = Infinity } = request
    const budget = createBudget(time, milliseconds)
    const scene = this.sceneOf(request)
    if (this.#painted && this.#painted !== scene)
      this.#surface.invalidate(staleAreas(this.#painted, scene), scene)
    if (this.#painted?.view !== scene.view) {
      this.#surface.clear()
      this.#lastFrame = null
    }
    const spare = this.#spare
    const bitmap =
      spare?.width === camera.width && spare.height === camera.height ? spare : this.#spares.take(camera)
    const frame = { bitmap, corner: this.#surface.cornerOf(camera), scale: camera.zoom }
    const { level, images, look, turn } = request
    const canSketch = level.width * level.height <= MAX_SKETCHED_CELLS || !isFar(scene, camera.zoom)
    const lastFrame = !canSketch || canStandIn(this.#lastFrame, frame) ? this.#lastFrame : null
    const rough = milliseconds < Infinity && lastFrame !== null && lastFrame.scale !== camera.zoom
    if (this.#painted?.library.rough && !rough) this.#surface.invalidate(null, scene)
    scene.library.rough = rough
    this.#painted = scene
    const sketchScene = (): Scene | null =>
      canSketch && !rough ? this.#sketchScenes.sceneOf(level, images, look, turn) : null
    this.#surface.paint({ scene, camera, frame, lastFrame, sketchScene, actors, budget })
    this.#spare = this.#lastFrame?.bitmap
    this.#lastFrame = frame
    return { bitmap, complete: budget.complete && !rough, nextChange: budget.nextChange }
  }

  /** For a view that goes out of sight: it keeps only what makes coming back quick. */
  rest(): void {
    this.#surface.rest()
    this.#spares.give(this.#spare)
    this.#spares.give(this.#lastFrame?.bitmap)
    this.#lastFrame = null
    this.#spare = undefined
  }

  /** The cell that is drawn at a pixel of the frame, or `null` where none is. */
  pick(subject: Subject, pixel: Point): Picked | null {
    return this.#surface.pick(this.sceneOf(subject), subject.camera, pixel)
  }
}
