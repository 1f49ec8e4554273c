import type { Job } from '../../job'
import { getCell, type CellGrid } from '../../level/cellGrid'
import { clamp, modulo } from '../../level/geometry'
import { GridWriter } from '../../level/GridWriter'
import { MAX_HEIGHT } from '../../level/heights'
import type { Level } from '../../level/level'
import { neighbourSteps } from '../../level/neighbours'
import { combineMasks, visitCells, type Mask } from '../cells/mask'
import { echoesOf, echoMask, isOriginal, NO_SYMMETRY, type Symmetry } from '../cells/symmetry'
import { followRules } from '../rules/followRules'

/** The height that a cell is to have. It is rounded, and kept in range. */
export type Sculpting = (x: number, y: number, level: Level) => number

/** Counts from the heights that a stroke began with, so that crossing a cell twice moves it once. */
export function raisedBy(steps: number, start: CellGrid): Sculpting {
  return (x, y) => getCell(start, x, y) + steps
}

/** The mean of a cell and those around it. Rubbing goes on until the slope is even. */
export const smoothed: Sculpting = (x, y, level) => {
  let [sum, count] = [getCell(level.heights, x, y), 1]
  for (const step of neighbourSteps(level, x, y)) {
    const [column, row] = [level.wrap ? modulo(x + step.x, level.width) : x + step.x, y + step.y]
    if (column < 0 || row < 0 || column >= level.width || row >= level.height) continue
    sum += getCell(level.heights, column, row)
    count++
  }
  return sum / count
}

interface Stencil {
  readonly selection?: Mask | null
  readonly symmetry?: Symmetry
}

export function* sculpt(
  level: Level,
  mask: Mask,
  heightAt: Sculpting,
  { selection, symmetry = NO_SYMMETRY }: Stencil = {},
): Job<Level> {
  let cells = mask
  for (const echo of echoesOf(level, symmetry))
    if (!isOriginal(echo)) cells = yield* combineMasks(cells, yield* echoMask(level, echo, mask), 'add')
  if (selection) cells = yield* combineMasks(cells, selection, 'intersect')
  const writer = new GridWriter(level.heights)
  yield* visitCells(cells, (x, y) =>
    writer.set(x, y, clamp(Math.round(heightAt(x, y, level)), 0, MAX_HEIGHT)),
  )
  const heights = writer.finish()
  return heights === level.heights ? level : yield* followRules(level, { ...level, heights })
}
