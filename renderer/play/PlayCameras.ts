import type { Size } from '../../shared/level/geometry'
import { followCamera, playingZoom } from '../../shared/play/session/followCamera'
import type { PlaySession } from '../../shared/play/session/PlaySession'
import type { ViewId } from '../../shared/views/viewId'
import { moveCamera, paneOf } from '../editor/cameras'
import type { Editor } from '../editor/Editor'
import { shownViews } from '../editor/panes'

/** A pane keeps its zoom unless that is more than this many times too far or too close to play at. */
const ZOOM_TOLERANCE = 1.8

/** Keeps every pane on the avatar during a run, and gives the editing zoom back afterwards. */
export class PlayCameras {
  readonly #sizes = new Map<ViewId, Size>()
  readonly #zooms = new Map<ViewId, { readonly editing: number; readonly playing: number }>()

  constructor(
    private readonly editor: Editor,
    private readonly session: PlaySession,
  ) {}

  follow(milliseconds: number): void {
    for (const id of shownViews(this.editor)) {
      this.#suitZoomToPane(id)
      this.#ease(id, paneOf(this.editor, id).camera.zoom, milliseconds)
    }
  }

  /** A zoom that the user chose during the run is left alone. */
  restoreZooms(): void {
    for (const [id, { editing, playing }] of this.#zooms) {
      if (paneOf(this.editor, id).camera.zoom === playing) this.#ease(id, editing, Infinity)
    }
  }

  #suitZoomToPane(id: ViewId): void {
    const { view, camera } = paneOf(this.editor, id)
    const size = this.#sizes.get(id)
    if (size?.width === camera.width && size.height === camera.height) return
    this.#sizes.set(id, camera)
    const zoom = playingZoom(view, camera)
    if (Math.max(zoom / camera.zoom, camera.zoom / zoom) <= ZOOM_TOLERANCE) return
    const editing = this.#zooms.get(id)?.editing ?? camera.zoom
    this.#ease(id, zoom, Infinity)
    this.#zooms.set(id, { editing, playing: paneOf(this.editor, id).camera.zoom })
  }

  #ease(id: ViewId, zoom: number, milliseconds: number): void {
    const { game, between } = this.session
    const { view, camera } = paneOf(this.editor, id)
    const moved = followCamera(view, { ...camera, zoom }, game.feet(view, between), milliseconds)
    const distance = Math.hypot(moved.x - camera.x, moved.y - camera.y) * zoom
    if (zoom !== camera.zoom || distance > 0.01) moveCamera(this.editor, id, () => moved)
  }
}
