import type { Assembly } from '../edit/cells/layerChange'
import { combineMasks, type Mask } from '../edit/cells/mask'
import { MaskWriter } from '../edit/cells/MaskWriter'
import { deriveTiles } from '../edit/derived/deriveTiles'
import { finishJob } from '../job'
import { getCell, type CellGrid } from '../level/cellGrid'
import { growRect } from '../level/geometry'
import { tileGridsOf } from '../level/grids'
import { GridWriter } from '../level/GridWriter'
import { findLayer } from '../level/layerTree'
import type { Level } from '../level/level'
import { gridOfLayer, onGrid } from '../level/ownGrid'
import { forEachDifference } from './cellMeaning'

/** On a staggered layout a cell's neighbours lie up to two lines away. */
const REACH = 2

/** The cells that may have other neighbours in the merged grid than on one side. */
function unsettled(merged: Level, cells: CellGrid, side: Level, sideCells: CellGrid): Mask {
  const mask = new MaskWriter(merged)
  forEachDifference(sideCells, cells, (_, __, x, y) =>
    mask.addRect(growRect({ x, y, width: 1, height: 1 }, REACH)),
  )
  if (side.wrap !== merged.wrap)
    for (const x of [0, merged.width - REACH]) mask.addRect({ x, y: 0, width: REACH, height: merged.height })
  return finishJob(mask.finish())
}

/** Fits tiles to their neighbours where the two sides' work meets, since neither saw the other's. */
export function rejoinMerged(merged: Level, ours: Level, theirs: Level): Level {
  const bothSides = [ours, theirs].map((level) => ({ level, grids: tileGridsOf(level) }))
  const changes = [...tileGridsOf(merged)].flatMap(([layerId, cells]): Assembly[] => {
    const own = gridOfLayer(findLayer(merged, layerId)!.layer)
    const sides = bothSides.flatMap(({ level, grids }) => {
      const grid = grids.get(layerId)
      if (grid?.width !== cells.width || grid.height !== cells.height) return []
      const seen = onGrid(level, own)
      return [
        { level: seen, cells: new GridWriter(grid), near: unsettled(onGrid(merged, own), cells, seen, grid) },
      ]
    })
    if (sides.length === 0) return []
    const seams = sides.map(({ near }) => near).reduce((a, b) => finishJob(combineMasks(a, b, 'intersect')))
    const sourcesOf: Assembly['sourcesOf'] = (x, y) =>
      sides.filter((side) => side.cells.get(x, y) === getCell(cells, x, y)).map((side) => ({ ...side, x, y }))
    return [{ layerId, seams, sourcesOf }]
  })
  return finishJob(deriveTiles(merged, changes))
}
