import { Painter, type Painted, type Subject } from '../../shared/draw/Painter'
import { Derived } from '../../shared/draw/scene/Derived'
import type { Scene } from '../../shared/draw/scene/scene'
import type { Picked } from '../../shared/draw/surface'
import type { Level } from '../../shared/level/level'
import type { Camera, ScreenPoint } from '../../shared/views/spaces'
import type { ViewId } from '../../shared/views/viewId'
import { paneOf } from '../editor/cameras'
import type { Editor } from '../editor/Editor'
import { imagesState } from '../editor/images'
import { shownViews } from '../editor/panes'
import { playEffectsState } from '../editor/playEffects'
import { rimFor } from '../world/neighbours/neighbourhood'
import { PaneNeighbours } from '../world/neighbours/PaneNeighbours'
import { paneLook } from './paneLook'

/** What all panes together may spend on new blocks in one frame. The rest waits for a later one. */
const BUDGET_MS = {
  moving: 3,
  /** A stroke's blocks are few, and with the camera at rest nothing else needs the time. */
  resting: 9,
  catchUp: 30,
  /** With no earlier picture fit to stand in, a short wait looks better than a level that comes in pieces. */
  jump: 50,
}

const PATIENT_FRAMES = 6

/** A larger step than one notch of the wheel or one zoom key. */
const JUMP_ZOOM = 1.5

function budgetFor(last: Camera | null, { x, y, zoom, width, height }: Camera): number {
  if (!last || Math.max(zoom / last.zoom, last.zoom / zoom) > JUMP_ZOOM) return BUDGET_MS.jump
  const distance = Math.max(Math.abs(x - last.x) / width, Math.abs(y - last.y) / height) * zoom
  if (distance > 0.5) return BUDGET_MS.jump
  return distance > 0 || zoom !== last.zoom ? BUDGET_MS.moving : BUDGET_MS.resting
}

export const sharedDerived = new Derived()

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

export function toDevicePixels(camera: Camera): Camera {
  const ratio = devicePixelRatio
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
  readonly #painter: Painter
  #inputs: readonly unknown[] = []
  #painted: Painted | null = null
  #framesBehind = 0
  #seen: { documentId: string; turn?: number; camera: Camera } | null = null

  constructor(
    private readonly editor: Editor,
    viewId: ViewId,
  ) {
    this.viewId = viewId
    this.neighbours = new PaneNeighbours(editor, viewId)
    this.#painter = new Painter(viewId, sharedDerived)
  }

  get painted(): Painted | null {
    return this.#painted
  }

  get scene(): Scene {
    return this.#painter.sceneOf(this.#subject())
  }

  /** Paints if anything has changed since the last time, and says whether it did. */
  refresh(time: number): boolean {
    const subject = this.#subject()
    const { actors, playing } = this.editor.get(playEffectsState)
    const inputs = [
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
    const budget = budgetFor(
      seen?.documentId === documentId && seen.turn === subject.turn ? seen.camera : null,
      subject.camera,
    )
    const keptZoom = seen?.camera.zoom === subject.camera.zoom
    this.#framesBehind = keptZoom && last?.complete === false ? this.#framesBehind + 1 : 0
    // On a slow machine, dropping frames is better than never catching up. Play can't use stand-ins at all.
    const catchUp = Math.min(BUDGET_MS.catchUp, this.#framesBehind - PATIENT_FRAMES)
    const milliseconds = playing ? BUDGET_MS.jump : Math.max(budget, catchUp) / shownViews(this.editor).length
    this.#seen = { documentId, turn: subject.turn, camera: subject.camera }
    this.#inputs = inputs
    this.#painted = this.#painter.paint({
      ...subject,
      actors: actors?.(paneOf(this.editor, this.viewId).view),
      time,
      milliseconds,
    })
    return true
  }

  pick({ x, y }: ScreenPoint): Picked | null {
    return this.#painter.pick(this.#subject(), { x: x * devicePixelRatio, y: y * devicePixelRatio })
  }

  #subject(): Subject {
    const { view, camera } = paneOf(this.editor, this.viewId)
    return {
      level: pictureLevel(this.editor),
      images: this.editor.get(imagesState).images,
      look: paneLook(this.editor),
      camera: toDevicePixels(camera),
      turn: view.turn,
    }
  }
}
