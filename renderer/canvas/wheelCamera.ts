import { clamp } from '../../shared/level/geometry'
import { panCamera, zoomCamera } from '../../shared/views/camera'
import type { ScreenPoint } from '../../shared/views/spaces'
import type { ViewId } from '../../shared/views/viewId'
import { moveCamera } from '../editor/cameras'
import type { Editor } from '../editor/Editor'

const LINE_PIXELS = 32
const ZOOM_PER_PIXEL = 0.01

/** A pinch sends many small steps and a mouse a few large ones; capping them suits both. */
const MAX_ZOOM_STEP = 22

/** The wheel pans, sideways with Shift. With Ctrl, which is also how a pinch arrives, it zooms. */
export function wheelCamera(editor: Editor, viewId: ViewId, event: WheelEvent, at: ScreenPoint): void {
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS
  const [dx, dy] = [event.deltaX * unit, event.deltaY * unit]
  if (event.ctrlKey || event.metaKey) {
    const factor = Math.exp(-clamp(dy, -MAX_ZOOM_STEP, MAX_ZOOM_STEP) * ZOOM_PER_PIXEL)
    moveCamera(editor, viewId, (view, camera) => zoomCamera(view, camera, camera.zoom * factor, at))
  } else {
    const by = event.shiftKey && dx === 0 ? { x: -dy, y: 0 } : { x: -dx, y: -dy }
    moveCamera(editor, viewId, (view, camera) => panCamera(view, camera, by))
  }
}
