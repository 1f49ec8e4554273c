import { Painter, type Painted, type Subject } from '../../shared/draw/Painter'
import { Derived } from '../../shared/draw/scene/Derived'
import type { Scene } from '../../shared/draw/scene/scene'
import type { Picked } from '../../shared/draw/surface'
import type { Level } from '../../shared/level/level'
import type { Camera, ScreenPoint } from '../../shared/views/spaces'
import type { ViewId } from '../../shared/views/viewId'
import { paneOf } from '../state/cameras'
import { activeDocument, shownLevel } from '../state/documents'
import { useImages } from '../state/images'
import { shownViews } from '../state/panes'
import { useStage } from '../state/stage'
import { paneLook } from './paneLook'

/** What all panes together may spend on new blocks in one frame. The rest waits for the next. */
const FRAME_BUDGET_MS = 7

/** With no earlier picture to stand in, a short wait looks better than a level that comes in pieces. */
const FIRST_BUDGET_MS = 70

export const sharedDerived = new Derived()

let dressed: { source: Level; dress: unknown; level: Level } | null = null

/** The level as the panes draw it. */
export function pictureLevel(): Level {
  const source = shownLevel()
  const { dress } = useStage.getState()
  if (dressed?.source !== source || dressed.dress !== dress)
    dressed = { source, dress, level: dress ? dress(source) : source }
  return dressed.level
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
  readonly #painter: Painter
  #inputs: readonly unknown[] = []
  #painted: Painted | null = null
  #documentId = ''

  constructor(viewId: ViewId) {
    this.viewId = viewId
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
    const { actors } = useStage.getState()
    const inputs = [
      subject.level,
      subject.images,
      subject.look,
      paneOf(this.viewId),
      actors,
      devicePixelRatio,
    ]
    const last = this.#painted
    if (last?.complete && time < last.nextChange && inputs.every((input, i) => input === this.#inputs[i]))
      return false
    const isFirst = this.#documentId !== activeDocument().id
    this.#documentId = activeDocument().id
    this.#inputs = inputs
    this.#painted = this.#painter.paint({
      ...subject,
      actors: actors?.(paneOf(this.viewId).view),
      time,
      milliseconds: isFirst ? FIRST_BUDGET_MS : FRAME_BUDGET_MS / shownViews().length,
    })
    return true
  }

  pick({ x, y }: ScreenPoint): Picked | null {
    return this.#painter.pick(this.#subject(), { x: x * devicePixelRatio, y: y * devicePixelRatio })
  }

  #subject(): Subject {
    return {
      level: pictureLevel(),
      images: useImages.getState().images,
      look: paneLook(),
      camera: toDevicePixels(paneOf(this.viewId).camera),
    }
  }
}
