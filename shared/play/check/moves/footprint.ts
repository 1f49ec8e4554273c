import { modulo } from '../../../level/geometry'
import type { Course } from '../../platform/Course'
import { CELL, CELL_SHIFT } from '../../platform/tuning'
import { CellSet } from './CellSet'

/** A cell is divided into as many parts as a small integer has bits. */
export const PARTS_ACROSS = 6
export const PARTS_UPWARD = 5

/** Where the feet were during some moves. */
export interface Footprint {
  /** As row × width + column. */
  readonly cells: readonly number[]
  /** For each cell, a bit for each of its parts that they were in, row by row from the bottom left. */
  readonly parts: readonly number[]
  readonly lowest: number
  readonly highest: number
}

/** Collects a footprint, step by step. */
export class FootprintRecorder {
  private readonly width: number
  private readonly cells = new CellSet()
  private readonly parts: number[] = []

  constructor(width: number) {
    this.width = width
  }

  get soFar(): Pick<Footprint, 'cells'> {
    return this.cells
  }

  /** Feet that are outside the level count as being at its edge. */
  add(x: number, y: number): void {
    if (y < 0) y = 0
    if (x < 0) x = 0
    else if (x >> CELL_SHIFT >= this.width) x = this.width * CELL - 1
    const at = this.cells.add((y >> CELL_SHIFT) * this.width + (x >> CELL_SHIFT))
    const across = ((x & (CELL - 1)) * PARTS_ACROSS) >> CELL_SHIFT
    const upward = ((y & (CELL - 1)) * PARTS_UPWARD) >> CELL_SHIFT
    if (at === this.parts.length) this.parts.push(0)
    this.parts[at]! |= 1 << (upward * PARTS_ACROSS + across)
  }

  /** Gives the footprint, and starts again empty. */
  take(): Footprint {
    const cells = this.cells.take()
    let [least, most] = [Infinity, -Infinity]
    for (const cell of cells) {
      least = Math.min(least, cell)
      most = Math.max(most, cell)
    }
    const [lowest, highest] = [Math.floor(least / this.width), Math.floor(most / this.width)]
    return { cells, parts: this.parts.splice(0), lowest, highest }
  }
}

/** Makes a test for whether a step that began in a footprint can have read any of some cells. */
export function readsAny(course: Course, indices: readonly number[]): (footprint: Footprint) => boolean {
  const { width, height, wrap, tuning } = course
  const cellsIn = (length: number): number => (length + CELL - 1) >> CELL_SHIFT
  // Near shapes a body moves in another way, and looks further for them.
  const further = course.hasShapes ? cellsIn(tuning.stride + CELL) : 0
  const sideways = cellsIn(tuning.waistReach + tuning.dash + tuning.stepForward + CELL / 16) + further
  const below = cellsIn(Math.max(tuning.maxFall, tuning.climb) + 1) + further
  // A hoist looks for room to stand on top of the row that the head has met.
  const above =
    cellsIn(tuning.head + Math.max(tuning.spring, tuning.climb)) + cellsIn(tuning.head + 1) + further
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
