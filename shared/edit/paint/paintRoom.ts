import { part, type Job } from '../../job'
import { growRect, type Rect } from '../../level/geometry'
import type { Level } from '../../level/level'
import { withSidesJoined } from '../cells/mask'
import { shapeMask } from '../cells/shapes'
import type { Paint } from './paint'
import { paintCells, type PaintSettings } from './paintCells'

export interface RoomPaints {
  readonly wall: Paint
  readonly floor: Paint
}

/** Walls around a floor. Under Auto the floor runs on beneath the walls, so that erasing one leaves a doorway. */
export function* paintRoom(
  level: Level,
  settings: PaintSettings,
  { wall, floor }: RoomPaints,
  box: Rect,
  seed?: number,
): Job<Level> {
  const pattern = { anchor: box, left: box.x, seed }
  const floorBox = settings.target === 'auto' && floor.kind === 'stamp' ? box : growRect(box, -1)
  const extent = withSidesJoined(level, settings.joinsSides)
  const inside = yield* shapeMask(extent, 'rectangle', floorBox, 'filled')
  const rim = yield* shapeMask(extent, 'rectangle', box, 'outline')
  const floored = yield* part(paintCells(level, settings, floor, inside, pattern), 0, 2)
  return yield* part(paintCells(floored, settings, wall, rim, pattern), 1, 2)
}
