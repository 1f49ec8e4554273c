import type { Job } from '../../job'
import { getCell } from '../../level/cellGrid'
import type { GridWriter } from '../../level/GridWriter'
import type { Topology } from '../../level/neighbours'
import type { Repainting } from '../cells/layerChange'
import { cellsAround } from './cellsAround'
import { changedArea } from './changedArea'
import { CELLS_PER_PAUSE, fitNeighbours } from './fitNeighbours'
import type { WangTiles } from './WangTiles'

/** Fits the terrain tiles that an edit put down to those around them. Among themselves they stay as they came. */
export function* joinTerrain(
  level: Topology,
  grid: GridWriter,
  set: WangTiles,
  change: Repainting,
): Job<void> {
  const { has, rim } = yield* changedArea(level, change, (_, now) => set.wangIdOf(now) !== null)
  let grows = false
  for (const [i, cell] of rim.entries()) {
    if (i % CELLS_PER_PAUSE === 0) yield 1
    const tile = getCell(change.after, cell.x, cell.y)
    const own = set.wangIdOf(tile)!
    const colour = set.mainColourOf(tile)
    if (set.backdropOf(colour) !== 0) continue
    if (set.spreads(colour)) {
      grows = true
      continue
    }
    const around = cellsAround(level, cell, set.type)
    const cameAlong = around.map((other) => other && has(other.x, other.y))
    const joins = around.map((other) => other && set.shows(getCell(change.after, other.x, other.y), colour))
    const wanted = own.map((was, place) => {
      const sharers = set.sharers[place]!
      if (!set.places.includes(place) || sharers.every(([direction]) => cameAlong[direction])) return was
      return sharers.every(([direction]) => joins[direction]) ? colour : 0
    })
    if (String(wanted) !== String(own))
      grid.set(cell.x, cell.y, set.fitting(wanted, 0, colour)(cell.x, cell.y))
  }
  yield* fitNeighbours(level, grid, set, { rim, has, grows })
}
