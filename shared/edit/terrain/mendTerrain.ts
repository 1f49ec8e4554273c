import { part, type Job } from '../../job'
import type { Cell } from '../../level/cell'
import { getCell } from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import { GridWriter } from '../../level/GridWriter'
import type { Topology } from '../../level/neighbours'
import type { Repainting } from '../derived/layerChange'
import { cellsAround } from './cellsAround'
import { changedArea } from './changedArea'
import { CELLS_PER_PAUSE, fitNeighbours } from './fitNeighbours'
import { refittedTile } from './refittedTile'
import type { WangTiles } from './WangTiles'

const isUntouched = ({ before, after }: Repainting, { x, y }: Point): boolean =>
  getCell(before, x, y) === getCell(after, x, y)

/** Where a road or blob gave way to another terrain of its own set, its neighbours end. */
function* endDisplaced(level: Topology, grid: GridWriter, set: WangTiles, change: Repainting): Job<void> {
  const isDisplaced = (was: Cell, now: Cell): boolean =>
    !!set.wangIdOf(was) && !!set.wangIdOf(now) && !set.shows(now, set.mainColourOf(was))
  const { rim } = yield* changedArea(level, change, isDisplaced)
  const before = new GridWriter(change.before)
  for (const [i, cell] of rim.entries()) {
    if (i % CELLS_PER_PAUSE === 0) yield 1
    const colour = set.mainColourOf(before.get(cell.x, cell.y))
    if (set.spreads(colour)) continue
    for (const other of cellsAround(level, cell)) {
      if (!other || !isUntouched(change, other) || !set.shows(grid.get(other.x, other.y), colour)) continue
      const site = { level, ...other }
      grid.set(other.x, other.y, refittedTile(set, { ...site, cells: grid }, [{ ...site, cells: before }]))
    }
  }
}

/** Closes off terrain beside the cells where an edit erased it or painted over it. What the edit put down stays. */
export function* mendTerrain(
  level: Topology,
  grid: GridWriter,
  set: WangTiles,
  change: Repainting,
): Job<void> {
  const leftTheSet = (was: Cell, now: Cell): boolean => !!set.wangIdOf(was) && !set.wangIdOf(now)
  const area = yield* part(changedArea(level, change, leftTheSet), 0, 3)
  const mayChange = (cell: Point): boolean => isUntouched(change, cell)
  yield* part(fitNeighbours(level, grid, set, { ...area, grows: false, mayChange }), 1, 3)
  yield* part(endDisplaced(level, grid, set, change), 2, 3)
}
