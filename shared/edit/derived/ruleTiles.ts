import type { Job } from '../../job'
import { withGrids } from '../../level/grids'
import type { Level } from '../../level/level'
import type { LayerChange } from '../cells/layerChange'
import { followRules } from '../rules/followRules'

/** Dresses the cells near those that were repainted. Reshaping and merging know more, and follow rules themselves. */
export function ruleTiles(level: Level, changes: readonly LayerChange[]): Job<Level> {
  const before = changes.flatMap((change) =>
    'before' in change ? [[change.layerId, change.before] as const] : [],
  )
  return followRules(withGrids(level, new Map(before)), level)
}
