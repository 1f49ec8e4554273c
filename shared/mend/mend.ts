import type { Cell } from '../level/cell'
import { bitsOfRoles, ROLE_BIT, type Role } from '../level/role'
import { groupBy } from '../plainValues'
import type { Problem } from '../play/check/problem'
import type { Spot } from '../play/progress/devices'

interface WorkRow {
  /** The role bits of the tiles that it takes out of a cell. */
  readonly removes: number
  /** What it may lay there, the best first. */
  readonly lays: readonly Role[]
  /** How one of it is named, and several. */
  readonly words: readonly [string, string]
}

/** What a mend can do to a cell, in the order in which it is done. */
const TABLE = {
  gap: { removes: bitsOfRoles(['wall', 'prop']), lays: [], words: ['a gap', 'gaps'] },
  clearing: { removes: ROLE_BIT.hazard, lays: [], words: ['a hazard cleared', 'hazards cleared'] },
  floor: { removes: ROLE_BIT.water, lays: ['floor'], words: ['a floor', 'floors'] },
  ramp: { removes: 0, lays: ['ramp'], words: ['a ramp', 'ramps'] },
  ledge: { removes: 0, lays: ['oneWay', 'wall'], words: ['a ledge', 'ledges'] },
  ladder: { removes: 0, lays: ['ladder'], words: ['a ladder', 'ladders'] },
  filling: { removes: 0, lays: ['wall'], words: ['a filling', 'fillings'] },
} as const

export type Work = keyof typeof TABLE
export const WORK_TABLE: Readonly<Record<Work, WorkRow>> = TABLE
export const WORKS = Object.keys(TABLE) as readonly Work[]

/** A tile or a value, and the layer that the level keeps it on. */
export interface Brush {
  readonly tile: Cell
  readonly layer: number | 'auto'
  readonly role: Role
}

export interface Change extends Spot {
  readonly work: Work
  /** What it lays. For a walker's gap, that is the floor to lay if there is none under the wall. */
  readonly brush?: Brush
}

/** A small edit that the check has passed: it cures a problem, and causes none. */
export interface Mend {
  /** Such as `A ladder and a gap`. */
  readonly title: string
  readonly changes: readonly Change[]
  /** How many cells it changes. */
  readonly size: number
  /** How many problems fewer the game has after it. */
  readonly cures: number
}

/** Names one of the check's problems. A lone level's needs no `level`. */
export type Fault = Pick<Problem, 'kind' | 'x' | 'y'> & { readonly level?: string }

export const isMendable = ({ kind }: Pick<Problem, 'kind'>): boolean =>
  kind === 'trap' || kind.startsWith('unreachable-')

export const spotKey = ({ level, x, y }: Spot): string => `${x} ${y} ${level}`

export const sizeOf = (changes: readonly Spot[]): number => new Set(changes.map(spotKey)).size

/** Sorts changes into those of one kind that touch each other, such as the rungs of a ladder. */
export function piecesOf(changes: readonly Change[]): Change[][] {
  const left = new Set(changes)
  const touch = (a: Change, b: Change): boolean =>
    a.work === b.work && a.level === b.level && Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1
  const pieces: Change[][] = []
  for (const first of left) {
    const piece = [first]
    left.delete(first)
    for (const member of piece)
      for (const other of left) if (touch(member, other) && left.delete(other)) piece.push(other)
    pieces.push(piece)
  }
  return pieces
}

export function titleOfChanges(changes: readonly Change[]): string {
  const parts = [...groupBy(piecesOf(changes), ([first]) => first!.work)].map(([work, { length }]) => {
    const [one, several] = WORK_TABLE[work].words
    return length === 1 ? one : `${length} ${several}`
  })
  const title = new Intl.ListFormat('en-GB').format(parts)
  return title.charAt(0).toUpperCase() + title.slice(1)
}
