import type { Cell } from '../level/cell'
import type { Point } from '../level/geometry'
import { formatCount } from '../level/limits'

/** The part of a level that a conflict is in. With none of these, it is in the level's own settings. */
export interface Site {
  readonly layerId?: number
  readonly objectId?: number
  readonly tilesetSlot?: number
  /** The key of a list among the level's own settings, such as `enums`. */
  readonly list?: string
  /** A cell to look at. */
  readonly at?: Point
}

/** Something that both sides changed in different ways. The merged level holds our side of it. */
export interface Conflict extends Site {
  /** Such as `layer “Walls”`, or `object 3 “door”, place`. */
  readonly subject: string
  readonly cause: string
  /** Each side in words, unless `cells` tell. */
  readonly ours?: string
  readonly theirs?: string
  /** The first of the cells in conflict, and how many there are. */
  readonly cells?: readonly Point[]
  readonly cellCount?: number
  /** What each side has in each of `cells`. */
  readonly tiles?: readonly { readonly ours: Cell; readonly theirs: Cell }[]
  /** In place of `tiles`, for a grid of plain numbers such as the heights. */
  readonly numbers?: readonly Readonly<Record<Side, number>>[]
}

export const SIDES = ['ours', 'theirs'] as const
export type Side = (typeof SIDES)[number]

export interface Sides<T> {
  readonly base: T
  readonly ours: T
  readonly theirs: T
}

export const otherSide = (side: Side): Side => (side === 'ours' ? 'theirs' : 'ours')

export function mapSides<T, U>(
  { base, ours, theirs }: Sides<T>,
  change: (value: T, side: keyof Sides<T>) => U,
): Sides<U> {
  return { base: change(base, 'base'), ours: change(ours, 'ours'), theirs: change(theirs, 'theirs') }
}

export function describeConflict({ subject, cause, cells = [], cellCount = 0 }: Conflict): string {
  const places = cells.map(({ x, y }) => `(${x}, ${y})`)
  if (cellCount > cells.length) places.push(`and ${formatCount(cellCount - cells.length)} more`)
  return `${subject}: ${cause}${places.length > 0 ? `: ${places.join(' ')}` : ''}`
}
