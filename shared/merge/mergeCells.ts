import { getCell, type CellGrid } from '../level/cellGrid'
import { gridsById } from '../level/gridsById'
import { GridWriter } from '../level/GridWriter'
import { mapLayers } from '../level/layerTree'
import type { Level } from '../level/level'
import { forEachDifference, forEachRepainted, meaningOf } from './cellMeaning'
import { ConflictingCells, mapSides, type Conflict, type Sides } from './conflict'

export const BOTH_PAINTED = 'both sides painted these cells differently'

export function mergeCells({ base, ours, theirs }: Sides<CellGrid>, clashes: ConflictingCells): CellGrid {
  const writer = new GridWriter(ours)
  forEachDifference(base, theirs, (was, their, x, y) => {
    const our = getCell(ours, x, y)
    const theyRepainted = meaningOf(their) !== meaningOf(was)
    if (our === was || (theyRepainted && meaningOf(our) === meaningOf(was))) writer.set(x, y, their)
    else if (theyRepainted && meaningOf(our) !== meaningOf(their)) clashes.add(x, y)
  })
  return writer.finish()
}

/**
 * Where a file holds one character a cell, a wall on one layer and a coin on another can't both stay. This
 * gives their level with our cells, on every layer, wherever both sides changed a cell differently.
 */
export function settleWholeCells(levels: Sides<Level>, conflicts: Conflict[]): Level {
  const grids = mapSides(levels, gridsById)
  const layers = [...grids.base].flatMap(([id, base]) => {
    const [ours, theirs] = [grids.ours.get(id), grids.theirs.get(id)]
    return ours && theirs ? [{ id, base, ours, theirs, writer: new GridWriter(theirs) }] : []
  })
  const clashes = new ConflictingCells()
  const settle = (x: number, y: number): void => {
    const meaningIn = (grid: CellGrid): number => meaningOf(getCell(grid, x, y))
    if (layers.every(({ base, ours }) => meaningIn(base) === meaningIn(ours))) return
    if (layers.every(({ ours, writer }) => meaningIn(ours) === meaningOf(writer.get(x, y)))) return
    clashes.add(x, y)
    for (const { ours, writer } of layers) writer.set(x, y, getCell(ours, x, y))
  }
  for (const { base, theirs } of layers) forEachRepainted(base, theirs, settle)
  conflicts.push(...clashes.asConflicts('the map', BOTH_PAINTED))
  const settled = new Map(layers.map(({ id, writer }) => [id, writer.finish()]))
  return {
    ...levels.theirs,
    layers: mapLayers(levels.theirs.layers, (layer) =>
      layer.type === 'tiles' ? { ...layer, cells: settled.get(layer.id) ?? layer.cells } : layer,
    ),
  }
}
