import type { Point } from '../level/geometry'
import type { Level } from '../level/level'
import { groupBy } from '../plainValues'
import { cellPitchOf } from './createProject'
import type { LevelEntry, Project } from './project'

type Side = 'north' | 'east' | 'south' | 'west'

/** A stretch of edge that two levels share, as one of them sees it. */
export interface Seam {
  readonly from: LevelEntry
  readonly to: LevelEntry
  /** The side of `from` that it lies on. */
  readonly side: Side
  /** Along that side, in the world's pixels. */
  readonly start: number
  readonly end: number
}

const runsDown = (side: Side): boolean => side === 'east' || side === 'west'

function edgeKey(entry: LevelEntry, side: Side): string {
  const { x, y, width, height, world, depth } = entry
  const at = { north: y, east: x + width, south: y + height, west: x }[side]
  return `${depth} ${at} ${world}`
}

const OPPOSITE = { north: 'south', east: 'west', south: 'north', west: 'east' } as const

function findSeams(levels: readonly LevelEntry[]): Seam[] {
  return (Object.keys(OPPOSITE) as Side[]).flatMap((side) => {
    const facing = groupBy(levels, (entry) => edgeKey(entry, OPPOSITE[side]))
    const [axis, length] = runsDown(side) ? (['y', 'height'] as const) : (['x', 'width'] as const)
    return levels.flatMap((from) =>
      (facing.get(edgeKey(from, side)) ?? []).flatMap((to) => {
        const start = Math.max(from[axis], to[axis])
        const end = Math.min(from[axis] + from[length], to[axis] + to[length])
        return start < end ? [{ from, to, side, start, end }] : []
      }),
    )
  })
}

const known = new WeakMap<readonly LevelEntry[], ReadonlyMap<string, readonly Seam[]>>()

/** Where a level touches others of its world and depth. Corners don't count. It opens no level. */
export function seamsOf({ levels }: Pick<Project, 'levels'>, id: string): readonly Seam[] {
  if (!known.has(levels)) {
    known.set(
      levels,
      groupBy(findSeams(levels), ({ from }) => from.id),
    )
  }
  return known.get(levels)!.get(id) ?? []
}

type Shape = Pick<Level, 'width' | 'height' | 'tileWidth' | 'tileHeight' | 'layout' | 'wrap'>

/** A tower's sides are joined to each other, and an isometric map's edges don't lie along its box. */
const isOpenAt = ({ wrap, layout }: Shape, side: Side): boolean =>
  layout.kind !== 'isometric' && !(wrap && runsDown(side))

function edgeCell({ width, height }: Shape, side: Side, along: number): Point {
  if (runsDown(side)) return { x: side === 'east' ? width - 1 : 0, y: along }
  return { x: along, y: side === 'south' ? height - 1 : 0 }
}

/** The cells that face each other across a seam, in order. A cell meets several where the two grids don't line up. */
export function cellsAcross(seam: Seam, from: Shape, to: Shape): { from: Point; to: Point }[] {
  const { side } = seam
  if (!isOpenAt(from, side) || !isOpenAt(to, side)) return []
  const [axis, length] = runsDown(side) ? (['y', 'height'] as const) : (['x', 'width'] as const)
  const [ownPitch, otherPitch] = [cellPitchOf(from)[length], cellPitchOf(to)[length]]
  let own = Math.floor((seam.start - seam.from[axis]) / ownPitch)
  let other = Math.floor((seam.start - seam.to[axis]) / otherPitch)
  const pairs = []
  while (own < from[length] && other < to[length]) {
    pairs.push({ from: edgeCell(from, side, own), to: edgeCell(to, OPPOSITE[side], other) })
    const ownEnd = seam.from[axis] + (own + 1) * ownPitch
    const otherEnd = seam.to[axis] + (other + 1) * otherPitch
    if (Math.min(ownEnd, otherEnd) >= seam.end) break
    if (ownEnd <= otherEnd) own++
    if (otherEnd <= ownEnd) other++
  }
  return pairs
}
