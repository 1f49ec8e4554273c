import type { Size } from '../level/geometry'
import { isStaggered, staggerMetrics } from '../level/stagger'
import type { LevelShape } from './view'

/** How many of the pixels that objects use lie between one column or row and the next. */
export function pixelsPerCell({ layout, tileWidth, tileHeight }: LevelShape): Size {
  if (!isStaggered(layout))
    return { width: layout.kind === 'isometric' ? tileHeight : tileWidth, height: tileHeight }
  const { width, height, step, alongX } = staggerMetrics(layout, tileWidth, tileHeight)
  return alongX ? { width: step, height } : { width, height: step }
}
