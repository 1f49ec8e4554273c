import type { Job } from '../../job'
import { modulo, type Rect } from '../../level/geometry'
import type { Level } from '../../level/level'
import { ruleLayersOf } from '../../level/rules'
import { isStaggered } from '../../level/stagger'
import { maskOfRects } from '../cells/MaskWriter'
import type { LineMap } from '../cells/remapGrid'
import { redress } from './followRules'
import { dependsOnPlace } from './rulePlan'
import { extentOf } from './staleCells'

const OUTSIDE = -2

interface Axis {
  readonly map: LineMap
  readonly oldLength: number
  readonly wrapped: boolean
  readonly wraps: boolean
}

function within(line: number, length: number, wrap: boolean): number {
  return wrap ? modulo(line, length) : line >= 0 && line < length ? line : OUTSIDE
}

/** The lines that are new, or have other lines within reach than they had. */
function unsettledLines({ map, oldLength, wrapped, wraps }: Axis, reach: number, mayMove: boolean): number[] {
  return [...map.keys()].filter((line) => {
    const from = map[line]!
    if (from < 0 || (from !== line && !mayMove)) return true
    for (let step = -reach; step <= reach; step++) {
      if (
        (map[within(line + step, map.length, wraps)] ?? OUTSIDE) !== within(from + step, oldLength, wrapped)
      )
        return true
    }
    return false
  })
}

/** Rule layers whose tiles moved with their columns and rows, made right again at the cuts and edges. */
export function followReshaping(before: Level, after: Level, columns: LineMap, rows: LineMap): Job<Level> {
  const across = { map: columns, oldLength: before.width, wrapped: before.wrap, wraps: after.wrap }
  const down = { map: rows, oldLength: before.height, wrapped: false, wraps: false }
  const dressings = new Set(ruleLayersOf(after).map(({ id }) => id))
  return redress(after, (plan) => {
    const extent = extentOf(plan)
    const { width, height } = extent
    // A layer with a grid of its own has its turn when that grid is reshaped.
    if (plan.level.aside !== after.aside) return null
    if (dressings.has(plan.layer.rules.avoids ?? -1)) return 'all'
    const mayMove = !dependsOnPlace(plan) && !isStaggered(after.layout)
    const { reach } = plan.matcher
    return maskOfRects(extent, [
      ...unsettledLines(across, reach.width, mayMove).map((x): Rect => ({ x, y: 0, width: 1, height })),
      ...unsettledLines(down, reach.height, mayMove).map((y): Rect => ({ x: 0, y, width, height: 1 })),
    ])
  })
}
