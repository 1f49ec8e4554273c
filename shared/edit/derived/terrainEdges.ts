import { part, type Job } from '../../job'
import { tileGridsOf } from '../../level/grids'
import { GridWriter } from '../../level/GridWriter'
import { withCells } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { Assembly, LayerChange, Repainting } from '../cells/layerChange'
import { visitCells } from '../cells/mask'
import { closeTerrain } from '../terrain/closeTerrain'
import { joinTerrain } from '../terrain/joinTerrain'
import { refittedTile } from '../terrain/refittedTile'
import { ownTerrainSets, type WangTiles } from '../terrain/WangTiles'

function fitSeams(level: Level, grid: GridWriter, set: WangTiles, change: Assembly): Job<void> {
  // Each tile is fitted to its neighbours as they came, so that the order doesn't matter.
  const cells = new GridWriter(grid.finish())
  return visitCells(change.seams, (x, y) => {
    if (set.wangIdOf(cells.get(x, y)))
      grid.set(x, y, refittedTile(set, { level, cells, x, y }, change.sourcesOf(x, y)))
  })
}

function* fitRepainted(level: Level, grid: GridWriter, set: WangTiles, change: Repainting): Job<void> {
  if (change.terrain === 'join') yield* part(joinTerrain(level, grid, set, change), 0, 2)
  if (change.terrain !== 'leave') yield* part(closeTerrain(level, grid, set, change), 1, 2)
}

/** Gives terrains their edges. */
export function* terrainEdges(level: Level, change: LayerChange): Job<Level> {
  const sets = ownTerrainSets(level.tilesets)
  if (sets.length === 0) return level
  const grid = new GridWriter(tileGridsOf(level).get(change.layerId)!)
  for (const [i, set] of sets.entries()) {
    const fit =
      'seams' in change ? fitSeams(level, grid, set, change) : fitRepainted(level, grid, set, change)
    yield* part(fit, i, sets.length)
  }
  return withCells(level, change.layerId, grid.finish())
}
