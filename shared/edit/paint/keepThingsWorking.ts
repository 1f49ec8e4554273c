import { materialOf } from '../../level/builtInTiles'
import { EMPTY, type Cell } from '../../level/cell'
import { forEachCell } from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import { GridWriter } from '../../level/GridWriter'
import { findLayer, layersOfType, withCells } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { ROLE_BIT, THING_BITS } from '../../level/role'
import { autoLayerOf, withAutoLayer } from './LevelWriter'

/**
 * Moves the built-in things off each layer that has gained a role since `before`, to Auto's Things layer, so that a
 * start painted among the platforms doesn't become a wall with them. A thing stays if its cell there is taken.
 */
export function keepThingsWorking(before: Level, after: Level): Level {
  let level = after
  for (const { layer, role } of layersOfType(after, 'tiles')) {
    if (!role || findLayer(before, layer.id)?.role || layer.auto === 'things' || layer.grid) continue
    const overridden: (Point & { cell: Cell })[] = []
    forEachCell(layer.cells, (cell, x, y) => {
      const own = materialOf(cell)?.role
      if (own && own !== role && ROLE_BIT[own] & THING_BITS) overridden.push({ cell, x, y })
    })
    if (overridden.length === 0) continue
    if (!autoLayerOf(level, 'things')) level = withAutoLayer(level, 'things')
    const things = autoLayerOf(level, 'things')!.layer
    const [from, to] = [new GridWriter(layer.cells), new GridWriter(things.cells)]
    for (const { cell, x, y } of overridden) {
      if (to.get(x, y)) continue
      from.set(x, y, EMPTY)
      to.set(x, y, cell)
    }
    level = withCells(withCells(level, layer.id, from.finish()), things.id, to.finish())
  }
  return level
}
