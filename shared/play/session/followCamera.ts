import { clamp, type Size } from '../../level/geometry'
import { groundToWorld } from '../../views/camera'
import type { AnyView } from '../../views/createView'
import type { Camera, GridPoint } from '../../views/spaces'

/** The time in which the camera closes all but 1/e of its distance, whatever the frame rate. */
const LAG_MS = 130
const TURNING_LAG_MS = 60
/** How far past the level's edge the camera looks, in screen pixels. */
const MARGIN = 56

/** A zoom at which the avatar and its surroundings are both plain to see. */
export function playingZoom(view: AnyView, { width, height }: Size): number {
  // Turned, the rows may run across the screen or up it.
  const upright = view.tiling.turn?.unturned ?? view
  const [here, below] = [0.5, 2.5].map((y) => upright.gridToWorld({ x: 0.5, y }))
  const zoom = Math.min(height, 1.4 * width) / (view.rowsInPlay * ((below!.y - here!.y) / 2))
  return zoom < 1 ? zoom : Math.round(2 * zoom) / 2
}

/** Keeps the viewport over the level, and centres a level that is smaller than it. */
function confine(position: number, start: number, length: number, viewport: number, zoom: number): number {
  const half = (viewport / 2 - MARGIN) / zoom
  return length * zoom <= viewport ? start + length / 2 : clamp(position, start + half, start + length - half)
}

/** Eases the camera towards the avatar. On the tower that turns it, the short way round. */
export function followCamera(view: AnyView, camera: Camera, feet: GridPoint, milliseconds: number): Camera {
  const { bounds } = view
  const at = groundToWorld(view, feet)
  const ease = (from: number, to: number, lag: number): number =>
    to + (from - to) * Math.exp(-milliseconds / lag)
  const y = ease(camera.y, confine(at.y, bounds.y, bounds.height, camera.height, camera.zoom), LAG_MS)
  if (view.round) {
    const turn = (view.angleOf(at.x, camera) / (2 * Math.PI)) * view.circumference
    return { ...camera, x: ease(camera.x, camera.x + turn, TURNING_LAG_MS), y }
  }
  return {
    ...camera,
    x: ease(camera.x, confine(at.x, bounds.x, bounds.width, camera.width, camera.zoom), LAG_MS),
    y,
  }
}
