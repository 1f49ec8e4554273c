import { part, type Job } from '../../job'
import type { Cell } from '../../level/cell'
import { getCell } from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import type { GridWriter } from '../../level/GridWriter'
import type { Topology } from '../../level/neighbours'
import type { Repainting } from '../cells/layerChange'
import { changedArea } from './changedArea'
import { fitNeighbours } from './fitNeighbours'
import type { WangTiles } from './WangTiles'

/** Closes off terrain beside the cells where an edit erased it or painted over it. What the edit put down stays. */
export function* closeTerrain(
  level: Topology,
  grid: GridWriter,
  set: WangTiles,
  change: Repainting,
): Job<void> {
  const lost = (was: Cell, now: Cell, colour: number): boolean =>
    colour !== 0 && set.shows(was, colour) && !set.shows(now, colour)
  const lostAny = (was: Cell, now: Cell): boolean =>
    set.wangIdOf(was)?.some((colour) => lost(was, now, colour)) ?? false
  const mayChange = ({ x, y }: Point): boolean => getCell(change.before, x, y) === getCell(change.after, x, y)
  const markBeside = ({ x, y }: Point, mark: number, theirs: number): number =>
    lost(getCell(change.before, x, y), grid.get(x, y), mark) ? set.endBeside(mark, theirs) : mark
  const area = yield* part(changedArea(level, change, lostAny), 0, 2)
  yield* part(fitNeighbours(level, grid, set, { ...area, grows: false, mayChange, markBeside }), 1, 2)
}
