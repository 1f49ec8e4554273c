import { growRect, rectFromEdges, type Rect } from '../../level/geometry'
import type { Level } from '../../level/level'
import { towerLookOf } from '../../level/towerLook'
import { reliefView } from '../../views/reliefView'
import { towerView } from '../../views/towerView'

/** The sky around the tower, in world pixels. */
const MARGIN = 48
/** And this much more at each side where it has scenery to show. */
const SCENERY_MARGIN = 120

/** Both are included. */
export interface RowRange {
  readonly first: number
  readonly last: number
}

/** What a picture of the tower covers. With the first row comes its top, and with the last its base. */
export function towerPictureBounds(level: Level, isUnrolled = false, rows?: RowRange): Rect {
  const view = towerView(level)
  const { x, y, width, height } = growRect(reliefView(view, level).bounds, MARGIN)
  const more = towerLookOf(level).scenery ? SCENERY_MARGIN : 0
  const { first = 0, last = level.height - 1 } = rows ?? {}
  return rectFromEdges(
    isUnrolled ? 0 : x - more,
    first > 0 ? first * view.rowHeight : y,
    isUnrolled ? view.circumference : x + width + more,
    last < level.height - 1 ? (last + 1) * view.rowHeight : y + height,
  )
}
