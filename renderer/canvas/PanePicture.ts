import { Painter, type Painted, type Subject } from '../../shared/draw/Painter'
import { Derived } from '../../shared/draw/scene/Derived'
import type { Scene } from '../../shared/draw/scene/scene'
import { SpareBitmaps } from '../../shared/draw/SpareBitmaps'
import type { Picked } from '../../shared/draw/surface'
import type { Level } from '../../shared/level/level'
import type { Camera, ScreenPoint } from '../../shared/views/spaces'
import type { ViewId } from '../../shared/views/viewId'
import { paneOf } from '../editor/cameras'
import { defineState } from '../editor/defineState'
import type { Editor } from '../editor/Editor'
import { imagesState } from '../editor/images'
import { shownViews } from '../editor/panes'
import { playEffectsState } from '../editor/playEffects'
import { rimFor } from '../world/neighbours/neighbourhood'
import { PaneNeighbours } from '../world/neighbours/PaneNeighbours'
import { DrawingTime } from './DrawingTime'
import { MotionDetail } from './MotionDetail'
import { halvedLook, paneLook } from './paneLook'

/** Play waits for its blocks, since a coarse one could hide a ledge. */
const PLAYING_MS = 50

/** A camera that eases towards the player never quite stops. */
const STILL_PIXELS = 0.05

export const sharedDerived = new Derived()

/** Each view's painter outlasts its pane, so that switching back draws only what has changed. */
const paintersState = defineState(() => ({
  documentId: '',
  painters: new Map<string, Painter>(),
  spares: new SpareBitmaps(),
}))

let staged: { source: Level; standIn: unknown; rim: unknown; level: Level } | null = null

/** The level as the panes draw it. */
export function pictureLevel(editor: Editor): Level {
  const source = editor.shownLevel
  const { standIn } = editor.get(playEffectsState)
  const rim = rimFor(editor, source)
  if (staged?.source !== source || staged.standIn !== standIn || staged.rim !== rim) {
    const level = standIn ? standIn(source) : source
    staged = { source, standIn, rim, level: rim ? { ...level, rim } : level }
  }
  return staged.level
}

export function toDevicePixels(camera: Camera, ratio = devicePixelRatio): Camera {
  return {
    ...camera,
    zoom: camera.zoom * ratio,
    width: Math.max(1, Math.round(camera.width * ratio)),
    height: Math.max(1, Math.round(camera.height * ratio)),
  }
}

/** One pane's picture of the editor's state, and what the eye sees in it. */
export class PanePicture {
  readonly viewId: ViewId
  readonly neighbours: PaneNeighbours
  readonly #drawingTime = new DrawingTime()
  readonly #motion = new MotionDetail()
  #ratio = 1
  #inputs: readonly unknown[] = []
  #painted: Painted | null = null
  #seen: { documentId: string; turn?: number; camera: Camera } | null = null

  constructor(
    private readonly editor: Editor,
    viewId: ViewId,
  ) {
    this.viewId = viewId
    this.neighbours = new PaneNeighbours(editor, viewId)
  }

  #painterAt(ratio = devicePixelRatio): Painter {
    const { editor, viewId } = this
    const kept = editor.get(paintersState)
    // Another level has no use for them, and a closed one should leave memory.
    if (kept.documentId !== editor.document.id) kept.painters.clear()
    kept.documentId = editor.document.id
    const key = ratio === devicePixelRatio ? viewId : `${viewId} halved`
    if (!kept.painters.has(key)) kept.painters.set(key, new Painter(viewId, sharedDerived, kept.spares))
    return kept.painters.get(key)!
  }

  /** How many of `painted`'s pixels go to one of CSS. */
  get ratio(): number {
    return this.#ratio
  }

  /** True while it is drawn at half density, which it must be refreshed to come out of. */
  get isHalved(): boolean {
    return this.#motion.isHalved
  }

  get painted(): Painted | null {
    return this.#painted
  }

  get scene(): Scene {
    return this.#painterAt().sceneOf(this.#subject())
  }

  /** Paints if anything has changed since the last time, and says whether it did. */
  refresh(time: number, turnsItself: boolean): boolean {
    const start = performance.now()
    const mayHalve = turnsItself && devicePixelRatio >= 2
    const { camera } = paneOf(this.editor, this.viewId)
    const before = this.#seen?.camera ?? camera
    const hasMoved = Math.hypot(camera.x - before.x, camera.y - before.y) * camera.zoom > STILL_PIXELS
    if (!mayHalve) this.#motion.stop()
    else if (!hasMoved) this.#motion.noteStill(time)
    const ratio = devicePixelRatio / (this.#motion.isHalved ? 2 : 1)
    const [subject, painter] = [this.#subject(ratio), this.#painterAt(ratio)]
    const { actors, playing } = this.editor.get(playEffectsState)
    const inputs = [
      painter,
      subject.level,
      subject.images,
      subject.look,
      paneOf(this.editor, this.viewId),
      actors,
      devicePixelRatio,
    ]
    const last = this.#painted
    if (last?.complete && time < last.nextChange && inputs.every((input, i) => input === this.#inputs[i]))
      return false
    const documentId = this.editor.document.id
    const seen = this.#seen
    const allowed = this.#drawingTime.allow(
      seen?.documentId === documentId && seen.turn === subject.turn ? seen.camera : null,
      subject.camera,
      performance.now(),
    )
    const milliseconds = Math.max(playing ? PLAYING_MS : 0, allowed / shownViews(this.editor).length)
    this.#seen = { documentId, turn: subject.turn, camera: subject.camera }
    this.#inputs = inputs
    this.#ratio = ratio
    this.#painted = painter.paint({
      ...subject,
      actors: actors?.(paneOf(this.editor, this.viewId).view),
      time,
      milliseconds,
    })
    this.#drawingTime.noteFrame(this.#painted.complete, performance.now())
    if (mayHalve && hasMoved) this.#motion.noteFrame(time, performance.now() - start)
    return true
  }

  /** For when its pane goes. */
  rest(): void {
    const { painters } = this.editor.get(paintersState)
    painters.get(this.viewId)?.rest()
    this.#painted = null
    painters.delete(`${this.viewId} halved`)
  }

  pick({ x, y }: ScreenPoint): Picked | null {
    return this.#painterAt().pick(this.#subject(), { x: x * devicePixelRatio, y: y * devicePixelRatio })
  }

  #subject(ratio = devicePixelRatio): Subject {
    const { view, camera } = paneOf(this.editor, this.viewId)
    return {
      level: pictureLevel(this.editor),
      images: this.editor.get(imagesState).images,
      look: ratio === devicePixelRatio ? paneLook(this.editor) : halvedLook(paneLook(this.editor)),
      camera: toDevicePixels(camera, ratio),
      turn: view.turn,
    }
  }
}
