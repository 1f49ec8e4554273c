import type { Rect } from '../../level/geometry'
import type { Face } from '../../views/towerRelief'

/** A ramp's direction follows its neighbours, so a change reaches this many rows beyond its own. */
const REACH_ROWS = 2
/** Several panes' worth, which bounds what a long climb keeps. */
const MOST_ROWS = 1024

/** What is in sight on each row of a hilly tower, from one side and distance. A stroke redoes only its own rows. */
export class RowFaces {
  readonly #rows = new Map<number, Map<string, readonly Face[]>>()

  /** `which` tells apart the ways of looking at one row. */
  get(y: number, which: string, find: () => readonly Face[]): readonly Face[] {
    if (this.#rows.size > MOST_ROWS) this.#rows.clear()
    if (!this.#rows.has(y)) this.#rows.set(y, new Map())
    const row = this.#rows.get(y)!
    if (!row.has(which)) row.set(which, find())
    return row.get(which)!
  }

  /** In world pixels; `null` is everywhere. */
  invalidate(areas: readonly Rect[] | null, rowHeight: number): void {
    if (!areas) return this.#rows.clear()
    for (const { y, height } of areas) {
      const last = Math.floor((y + height) / rowHeight) + REACH_ROWS
      for (let row = Math.floor(y / rowHeight) - REACH_ROWS; row <= last; row++) this.#rows.delete(row)
    }
  }
}
