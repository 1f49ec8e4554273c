import { clamp, type Point } from '../../shared/level/geometry'

const LINE_PIXELS = 32
const ZOOM_PER_PIXEL = 0.01

/** A pinch sends many small steps and a mouse a few large ones; capping them suits both. */
const MAX_ZOOM_STEP = 22

/** The wheel pans, sideways with Shift. With Ctrl, which is also how a pinch arrives, it zooms by a factor. */
export function wheelMove(event: WheelEvent): Point | { readonly factor: number } {
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS
  const [dx, dy] = [event.deltaX * unit, event.deltaY * unit]
  if (event.ctrlKey || event.metaKey)
    return { factor: Math.exp(-clamp(dy, -MAX_ZOOM_STEP, MAX_ZOOM_STEP) * ZOOM_PER_PIXEL) }
  return event.shiftKey && dx === 0 ? { x: -dy, y: 0 } : { x: -dx, y: -dy }
}
