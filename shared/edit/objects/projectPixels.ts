import { clamp, type Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import type { AnyView } from '../../views/createView'
import type { Camera } from '../../views/spaces'
import { pixelsPerTurn } from './objectSpace'
import { between } from './pointMaths'

export interface Sight {
  readonly view: AnyView
  readonly camera: Camera
}

/** On screen. A point behind the tower is `far`, and is put on the edge that it went round. */
export interface SeenPoint extends Point {
  readonly far?: boolean
}

/** How many straight pieces make one turn of the tower look round. */
export const PIECES_PER_TURN = 96

/** On the tower, `pixel` must be on the camera's own turn: see `turnsToward`. */
export function projectPixel({ view, camera }: Sight, pixel: Point, elevation = 0): SeenPoint {
  const world = view.pixelToWorld(pixel)
  if (!view.round) return view.worldToScreen(world, camera)
  const x = clamp(world.x, camera.x - view.circumference / 4, camera.x + view.circumference / 4)
  return { ...view.worldToScreen({ x, y: world.y }, camera, elevation), far: x !== world.x }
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
  return view.worldToPixel(camera)
}
