import type { Job } from '../../job'
import type { Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { findThings, type Thing } from '../../level/things'
import { groupBy } from '../../plainValues'
import { otherMouth } from '../../play/progress/devices'
import { despiteLocks } from '../layers/despiteLocks'
import { liftTile } from './liftTile'
import { linkObjects } from './links'

type Pair = readonly [Thing, Thing]

function pairsIn(row: readonly Thing[]): Pair[] {
  return row.flatMap((tunnel): Pair[] => {
    const other = otherMouth(tunnel, row)
    return other && row.indexOf(tunnel) < row.indexOf(other) ? [[tunnel, other]] : []
  })
}

function asObject(level: Level, tunnel: Thing): ReturnType<typeof liftTile> {
  if (tunnel.objectId !== undefined) return { level, id: tunnel.objectId }
  return liftTile(level, tunnel, (role) => role === 'tunnel')
}

function linked(level: Level, [one, other]: Pair): Level {
  const from = asObject(level, one)
  const to = from && asObject(from.level, other)
  return to ? linkObjects(to.level, from.id, to.id) : level
}

function* findTunnels(level: Level): Job<Thing[]> {
  const search = findThings(level)
  let step = search.next()
  for (; !step.done; step = search.next()) yield 0
  return step.value.filter(({ role }) => role === 'tunnel')
}

/**
 * Tunnels pair off from the left, so a shift round the seam can give them other partners. Where it would, this links
 * the row's pairs, in the level as it is before the shift.
 */
export function* keepTunnelPairs(level: Level, placeOf: (cell: Point) => Point): Job<Level> {
  const pairs = [...groupBy(yield* findTunnels(level), ({ y }) => y).values()].flatMap((row) => {
    const moved = new Map(row.map((tunnel) => [tunnel, { ...tunnel, ...placeOf(tunnel) }]))
    const after = [...moved.values()]
    const holds = ([one, other]: Pair): boolean => otherMouth(moved.get(one)!, after) === moved.get(other)
    return pairsIn(row).every(holds) ? [] : pairsIn(row)
  })
  return pairs.length > 0 ? despiteLocks(level, (open) => pairs.reduce(linked, open)) : level
}
