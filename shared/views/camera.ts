import { boundsOfPoints, clamp, type Point, type Size } from '../level/geometry'
import type { AnyView } from './createView'
import type { Camera, GridPoint, ScreenPoint, WorldPoint } from './spaces'
import type { View } from './view'

const MAX_ZOOM = 16
const FIT_MARGIN = 24
export const MAX_FIT_ZOOM = 2

/** A slanted view of small tiles is fitted closer, until its cells are this wide on screen. */
const MAX_FIT_CELL = 96

/** The zoom at which the whole level is on screen. */
export function fittingZoom({ bounds, slanted, tiling }: AnyView, { width, height }: Size): number {
  const room = (length: number): number => Math.max(1, length - Math.min(2 * FIT_MARGIN, length / 8))
  const closest = Math.max(MAX_FIT_ZOOM, slanted ? MAX_FIT_CELL / boundsOfPoints(tiling.corners).width : 0)
  return Math.min(closest, room(width) / bounds.width, room(height) / bounds.height)
}

/** Shows the whole level. The tower keeps its turn. */
export function fitCamera(view: AnyView, camera: Camera): Camera {
  const { x, y, width, height } = view.bounds
  return {
    ...camera,
    x: view.round ? camera.x : x + width / 2,
    y: y + height / 2,
    zoom: fittingZoom(view, camera),
  }
}

/** Keeps the middle of the viewport over the level, so that it can't be lost off screen. */
export function confineCamera(view: AnyView, camera: Camera): Camera {
  const { x, y, width, height } = view.bounds
  return {
    ...camera,
    x: view.round ? camera.x : clamp(camera.x, x, x + width),
    y: clamp(camera.y, y, y + height),
  }
}

/** Moves the picture by a distance on screen. On the tower that turns and climbs. */
export function panCamera(view: AnyView, camera: Camera, by: Point): Camera {
  return confineCamera(view, {
    ...camera,
    x: camera.x - by.x / camera.zoom,
    y: camera.y - by.y / camera.zoom,
  })
}

/** Zooms while what is under `fixed` stays there. */
export function zoomCamera(view: AnyView, camera: Camera, zoom: number, fixed: ScreenPoint): Camera {
  const zoomed = { ...camera, zoom: clamp(zoom, Math.min(0.25, fittingZoom(view, camera) / 2), MAX_ZOOM) }
  // Beside the tower there is nothing to hold still but the row.
  const held = [camera, zoomed].every((c) => view.screenToWorld(fixed, c))
    ? fixed
    : { x: camera.width / 2, y: fixed.y }
  const before = view.screenToWorld(held, camera)!
  const after = view.screenToWorld(held, zoomed)!
  return confineCamera(view, {
    ...zoomed,
    x: camera.x + before.x - after.x,
    y: camera.y + before.y - after.y,
  })
}

/** Where a grid point shows in the world: on top of the ground there. */
export function groundToWorld(view: View, point: GridPoint): WorldPoint {
  const { x, y } = view.gridToWorld(point)
  return { x, y: y - (view.hills?.walkingLiftAt({ x, y }) ?? 0) }
}

export function centreCamera(view: AnyView, camera: Camera, point: GridPoint): Camera {
  const { x, y } = groundToWorld(view, point)
  return { ...camera, x, y }
}
