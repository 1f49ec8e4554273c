import { clamp, cornersOf, type Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import type { AnyView } from '../../views/createView'
import type { Hills } from '../../views/Hills'
import type { Camera } from '../../views/spaces'
import { groundElevation } from '../../views/towerRelief'
import { pixelsPerTurn } from './objectSpace'
import { between } from './pointMaths'

export interface Sight {
  readonly view: AnyView
  readonly camera: Camera
  /** Among hills, how high everything is shown. Without it, each point lies on the ground where it is. */
  readonly lift?: number
}

/** On screen. A point behind the tower is `far`, and is put on the edge that it went round. */
export interface SeenPoint extends Point {
  readonly far?: boolean
}

/** How many straight pieces make one turn of the tower look round. */
export const PIECES_PER_TURN = 96

/** A point on the border between cells lies on the highest of them. */
function liftAround(hills: Hills, { x, y }: Point): number {
  const nudges = cornersOf({ x: -0.01, y: -0.002, width: 0.02, height: 0.004 }).flatMap((by) => [
    by,
    { x: by.y, y: by.x },
  ])
  return Math.max(...nudges.map((by) => hills.liftAt({ x: x + by.x, y: y + by.y })))
}

/** On the tower, `pixel` must be on the camera's own turn: see `turnsToward`. */
export function projectPixel({ view, camera, lift }: Sight, pixel: Point, elevation = 0): SeenPoint {
  const world = view.pixelToWorld(pixel)
  if (!view.round) {
    const raised = lift ?? (view.hills ? liftAround(view.hills, world) : 0)
    return view.worldToScreen({ x: world.x, y: world.y - raised }, camera)
  }
  const x = clamp(world.x, camera.x - view.circumference / 4, camera.x + view.circumference / 4)
  const ground = view.relief ? groundElevation(view.relief, view.worldToGrid(world)) : 0
  return { ...view.worldToScreen({ x, y: world.y }, camera, ground + elevation), far: x !== world.x }
}

/** Straight edges bend round the tower. */
export function projectPath(level: Level, sight: Sight, pixels: readonly Point[]): SeenPoint[] {
  if (!sight.view.round) return pixels.map((pixel) => projectPixel(sight, pixel))
  const piece = pixelsPerTurn(level) / PIECES_PER_TURN
  return pixels.flatMap((pixel, index) => {
    const from = pixels[index - 1] ?? pixel
    const length = clamp(Math.ceil(Math.abs(pixel.x - from.x) / piece), 1, 2 * PIECES_PER_TURN)
    return Array.from({ length }, (_, step) => projectPixel(sight, between(from, pixel, (step + 1) / length)))
  })
}

/** The place in the middle of the pane, in the pixels that objects use. */
export function middlePixel({ view, camera }: Sight): Point {
  return view.worldToPixel(view.hills?.land(camera).foot ?? camera)
}
