import type { Point, Rect } from '../level/geometry'
import type { Block, BlockCache } from './BlockCache'
import { shareSeenBefore } from './frame'
import type { Shot } from './surface'

/** A block for a part of the frame, sketched if it is late. `null` leaves that part to the last frame. */
export function shownBlock(cache: BlockCache, { x, y }: Point, part: Rect, shot: Shot): Block | null {
  const { frame, lastFrame, budget } = shot
  const block = cache.get(x, y, budget)
  if (block || shareSeenBefore(frame, part, lastFrame) > 0.99) return block
  const scene = shot.sketchScene()
  return scene && cache.sketch(x, y, scene, budget.time)
}
