import type { Point } from '../level/geometry'
import { formatCount } from '../level/limits'

/** Something that both sides changed in different ways. The merged level holds our side of it. */
export interface Conflict {
  /** Such as `layer “Walls”`, or `object 3 “door”, x`. */
  readonly subject: string
  readonly cause: string
  /** The first of the cells in conflict, and how many there are. */
  readonly cells?: readonly Point[]
  readonly cellCount?: number
}

export interface Sides<T> {
  readonly base: T
  readonly ours: T
  readonly theirs: T
}

export function mapSides<T, U>(
  { base, ours, theirs }: Sides<T>,
  change: (value: T, side: keyof Sides<T>) => U,
): Sides<U> {
  return { base: change(base, 'base'), ours: change(ours, 'ours'), theirs: change(theirs, 'theirs') }
}

export const BOTH_CHANGED = 'both sides changed it'

export function describeConflict({ subject, cause, cells = [], cellCount = 0 }: Conflict): string {
  const places = cells.map(({ x, y }) => `(${x}, ${y})`)
  if (cellCount > cells.length) places.push(`and ${formatCount(cellCount - cells.length)} more`)
  return `${subject}: ${cause}${places.length > 0 ? `: ${places.join(' ')}` : ''}`
}

const LISTED_CELLS = 200

/** Gathers the cells of one conflict without keeping an object for each of millions. */
export class ConflictingCells {
  readonly #listed: Point[] = []
  #count = 0

  add(x: number, y: number): void {
    if (this.#count++ < LISTED_CELLS) this.#listed.push({ x, y })
  }

  /** One conflict, or none if no cell was added. */
  asConflicts(subject: string, cause: string): Conflict[] {
    const cells = this.#listed.toSorted((a, b) => a.y - b.y || a.x - b.x)
    return this.#count > 0 ? [{ subject, cause, cells, cellCount: this.#count }] : []
  }
}
