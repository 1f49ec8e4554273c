import { part, type Job } from '../../job'
import type { Level } from '../../level/level'
import type { Deriver, LayerChange } from '../cells/layerChange'
import { builtInJoins } from './builtInJoins'
import { terrainEdges } from './terrainEdges'

/** Each sees the tiles that those before it made. */
const DERIVERS: readonly Deriver[] = [terrainEdges, builtInJoins]

/** Works out the tiles that follow from other cells, around changes that `level` already holds. */
export function* deriveTiles(level: Level, changes: readonly LayerChange[]): Job<Level> {
  const steps = DERIVERS.flatMap((derive) => changes.map((change) => ({ derive, change })))
  let derived = level
  for (const [i, { derive, change }] of steps.entries())
    derived = yield* part(derive(derived, change), i, steps.length)
  return derived
}
