import { clamp, type Point, type Rect, type Size } from '../../../shared/level/geometry'
import type { Camera } from '../../../shared/views/spaces'

const MAX_ZOOM = 16
const MAX_FIT_ZOOM = 2
/** On screen, with room for the names of floors and the buttons beside a level. */
const FIT_MARGIN = 44

export const toScreen = ({ x, y }: Point, camera: Camera): Point => ({
  x: (x - camera.x) * camera.zoom + camera.width / 2,
  y: (y - camera.y) * camera.zoom + camera.height / 2,
})

export const toWorld = ({ x, y }: Point, camera: Camera): Point => ({
  x: (x - camera.width / 2) / camera.zoom + camera.x,
  y: (y - camera.height / 2) / camera.zoom + camera.y,
})

export const rectOnScreen = (rect: Rect, camera: Camera): Rect => ({
  ...toScreen(rect, camera),
  width: rect.width * camera.zoom,
  height: rect.height * camera.zoom,
})

export const middleOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 })

export function fitting(area: Rect, { width, height }: Size): Camera {
  const room = (length: number): number => Math.max(1, length - 2 * FIT_MARGIN)
  const zoom = Math.min(MAX_FIT_ZOOM, room(width) / area.width, room(height) / area.height)
  return { ...middleOf(area), zoom, width, height }
}

/** Some of the world always stays in sight. */
export function confined(camera: Camera, bounds: Rect): Camera {
  const along = (at: number, start: number, length: number, room: number): number => {
    const slack = Math.max(0, room / 2 - FIT_MARGIN) / camera.zoom
    return clamp(at, start - slack, start + length + slack)
  }
  return {
    ...camera,
    x: along(camera.x, bounds.x, bounds.width, camera.width),
    y: along(camera.y, bounds.y, bounds.height, camera.height),
  }
}

export const panned = (camera: Camera, by: Point): Camera => ({
  ...camera,
  x: camera.x - by.x / camera.zoom,
  y: camera.y - by.y / camera.zoom,
})

/** Zooms while what is under `fixed` stays there. */
export function zoomed(camera: Camera, zoom: number, fixed: Point, bounds: Rect): Camera {
  const next = {
    ...camera,
    zoom: clamp(zoom, Math.min(camera.zoom, fitting(bounds, camera).zoom / 4), MAX_ZOOM),
  }
  const [before, after] = [toWorld(fixed, camera), toWorld(fixed, next)]
  return { ...next, x: camera.x + before.x - after.x, y: camera.y + before.y - after.y }
}
