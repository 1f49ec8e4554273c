import { part, type Job } from '../../job'
import { getCell } from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { cellInLevel } from '../../level/neighbours'
import { floodRegion } from '../cells/floodRegion'
import { combineMasks, type Mask } from '../cells/mask'
import { echoCell, echoesOf, NO_SYMMETRY } from '../cells/symmetry'
import type { Paint } from './paint'
import { paintCells, type PaintSettings } from './paintCells'

/** Symmetry repeats the click rather than the region, so each copy stops at its own walls. */
export function* fillRegion(
  level: Level,
  { target, selection = null, symmetry = NO_SYMMETRY, closesTerrain }: PaintSettings,
  paint: Paint,
  clicked: Point,
  seed?: number,
): Job<Level> {
  let mask: Mask | null = null
  for (const echo of echoesOf(level, symmetry)) {
    const start = cellInLevel(level, echoCell(level, echo, clicked))
    if (!start || (mask && getCell(mask, start.x, start.y))) continue
    const region: Mask = yield* part(floodRegion(level, target, start, selection), 0, 2)
    mask = mask ? yield* combineMasks(mask, region, 'add') : region
  }
  if (!mask) return level
  // Anchored to the level, so that neighbouring fills of one stamp line up.
  const pattern = { anchor: { x: 0, y: 0 }, left: 0, seed }
  return yield* part(paintCells(level, { target, selection, closesTerrain }, paint, mask, pattern), 1, 2)
}
