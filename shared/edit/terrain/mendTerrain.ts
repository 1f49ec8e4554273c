import type { GridWriter } from '../../level/GridWriter'
import type { Topology } from '../../level/neighbours'
import type { Repainting } from '../derived/layerChange'
import type { Job } from '../job'
import { changedArea } from './changedArea'
import { fitNeighbours } from './fitNeighbours'
import type { WangTiles } from './WangTiles'

/** Closes off terrain beside the cells that an edit emptied. */
export function* mendTerrain(
  level: Topology,
  grid: GridWriter,
  set: WangTiles,
  change: Repainting,
): Job<void> {
  const left = yield* changedArea(level, change, (was, now) => !now && set.wangIdOf(was) !== null)
  yield* fitNeighbours(level, grid, set, { ...left, grows: false })
}
