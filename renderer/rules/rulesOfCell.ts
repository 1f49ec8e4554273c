import { rulesAt } from '../../shared/edit/rules/madeBy'
import type { Point } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { cellsWithin, levelGrid } from '../../shared/level/ownGrid'
import type { Rule, RuleLayer } from '../../shared/level/rules'

/** `cell` is one of the level's own, and the layer may have a grid of another size. */
export function rulesOfCell(level: Level, layer: RuleLayer, cell: Point): Rule[] {
  return rulesAt(
    level,
    layer,
    layer.grid ? cellsWithin(levelGrid(level), layer.grid, { ...cell, width: 1, height: 1 }) : cell,
  )
}
