import { modulo } from '../../level/geometry'
import type { Course } from '../platform/Course'
import { CELL, CELL_SHIFT } from '../platform/tuning'

/** The cells that the feet were in during some moves, as row × width + column, and their range of rows. */
export interface Footprint {
  readonly cells: readonly number[]
  readonly lowest: number
  readonly highest: number
}

export function footprintOf({ width }: Course, cells: readonly number[]): Footprint {
  let [least, most] = [Infinity, -Infinity]
  for (const cell of cells) {
    least = Math.min(least, cell)
    most = Math.max(most, cell)
  }
  return { cells, lowest: Math.floor(least / width), highest: Math.floor(most / width) }
}

/** Makes a test for whether a step that began in a footprint can have read any of some cells. */
export function readsAny(course: Course, indices: readonly number[]): (footprint: Footprint) => boolean {
  const { width, height, wrap, tuning } = course
  const cellsIn = (length: number): number => (length + CELL - 1) >> CELL_SHIFT
  const sideways = cellsIn(tuning.waistReach + tuning.run + tuning.stepForward + CELL / 16)
  const below = cellsIn(Math.max(tuning.maxFall, tuning.climb) + 1)
  // A hoist looks for room to stand on top of the row that the head has met.
  const above = cellsIn(tuning.head + Math.max(tuning.jump, tuning.climb)) + cellsIn(tuning.head + 1)
  const near = new Set<number>()
  let [lowest, highest] = [Infinity, -Infinity]
  for (const index of indices) {
    const x = index % width
    const row = height - 1 - Math.floor(index / width)
    lowest = Math.min(lowest, row - above)
    highest = Math.max(highest, row + below)
    for (let column = x - sideways; column <= x + sideways; column++) {
      if (!wrap && (column < 0 || column >= width)) continue
      const wrapped = modulo(column, width)
      for (let feet = row - above; feet <= row + below; feet++) near.add(feet * width + wrapped)
    }
  }
  return (footprint) =>
    footprint.highest >= lowest &&
    footprint.lowest <= highest &&
    footprint.cells.some((cell) => near.has(cell))
}
