import { part, type Job } from '../../job'
import { findLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { gridOfLayer, offGrid, onGrid } from '../../level/ownGrid'
import { ruleLayersOf } from '../../level/rules'
import type { Deriver, LayerChange } from '../cells/layerChange'
import { builtInJoins } from './builtInJoins'
import { ruleTiles } from './ruleTiles'
import { terrainEdges } from './terrainEdges'

/** Each sees the tiles that those before it made. */
const DERIVERS: readonly Deriver[] = [terrainEdges, builtInJoins]

/** Works out the tiles that follow from other cells, around changes that `level` already holds. */
export function* deriveTiles(level: Level, changes: readonly LayerChange[]): Job<Level> {
  const dressings = new Set(ruleLayersOf(level).map(({ id }) => id))
  const painted = changes.filter(({ layerId }) => !dressings.has(layerId))
  const steps = DERIVERS.flatMap((derive) => painted.map((change) => ({ derive, change })))
  const parts = steps.length * (dressings.size > 0 ? 2 : 1)
  let derived = level
  for (const [i, { derive, change }] of steps.entries()) {
    const grid = gridOfLayer(findLayer(derived, change.layerId)?.layer)
    const fitted = yield* part(derive(onGrid(derived, grid), change), i, parts)
    derived = grid ? offGrid(fitted) : fitted
  }
  // Rules may read every layer at once, so they come last.
  return dressings.size > 0 ? yield* part(ruleTiles(derived, painted), 1, 2) : derived
}
