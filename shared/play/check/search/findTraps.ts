import { cellInLevel } from '../../../level/neighbours'
import { Body, STANDING } from '../../platform/Body'
import type { Course } from '../../platform/Course'
import { CELL, CELL_SHIFT } from '../../platform/tuning'
import type { Place } from '../moves/Place'
import type { Problem } from '../problem'

/** The cell that a body at rest is in: over the wall that it stands on, even with its middle past the edge. */
function restingCell(course: Course, body: Body): number {
  const row = body.y >> CELL_SHIFT
  const reach = body.stance === STANDING ? course.tuning.coreReach - 1 : 0
  const columns = [body.x, body.x - reach, body.x + reach].map((x) => x >> CELL_SHIFT)
  const column = columns.find((x) => course.bears((x + 0.5) * CELL, row - 1)) ?? columns[0]!
  return course.indexAt(column, Math.min(row, course.height - 1))
}

/** Joins the cells of places that lead to each other, or that touch, into groups. */
function groupCells(
  course: Course,
  stuck: ReadonlySet<Place>,
  cells: ReadonlyMap<Place, number>,
): number[][] {
  const leaders = new Map<Place, Place>()
  const leaderOf = (place: Place): Place => {
    let leader = place
    while (leaders.has(leader)) leader = leaders.get(leader)!
    if (leader !== place) leaders.set(place, leader)
    return leader
  }
  const join = (a: Place, b: Place | undefined): void => {
    if (b && leaderOf(a) !== leaderOf(b)) leaders.set(leaderOf(b), leaderOf(a))
  }
  const placeIn = new Map([...cells].map(([place, cell]) => [cell, place]))
  for (const place of stuck) for (const end of place.moves!.ends) if (stuck.has(end)) join(place, end)
  for (const [place, cell] of cells) {
    const { x, y } = course.roles.cellOf(cell)
    const right = cellInLevel(course, { x: x + 1, y })
    join(place, placeIn.get(cell))
    if (right) join(place, placeIn.get(course.roles.indexOf(right)))
  }
  const groups = new Map<Place, number[]>()
  for (const [cell, place] of placeIn) {
    if (!groups.get(leaderOf(place))?.push(cell)) groups.set(leaderOf(place), [cell])
  }
  return [...groups.values()]
}

export interface Traps {
  readonly problems: readonly Problem[]
  /** For each trapped cell, a place of rest in it. */
  readonly placeIn: ReadonlyMap<number, Place>
}

/** Groups the stuck places of rest into traps. Each is named by its first cell found. */
export function findTraps(course: Course, stuckPlaces: readonly Place[]): Traps {
  const stuck = new Set(stuckPlaces)
  const placeIn = new Map<number, Place>()
  const cells = new Map<Place, number>()
  const body = new Body()
  for (const place of stuck) {
    if (!body.load(place.moves!.state, 0).atRest) continue
    const cell = restingCell(course, body)
    cells.set(place, cell)
    if (!placeIn.has(cell)) placeIn.set(cell, place)
  }
  const problems = groupCells(course, stuck, cells).map((group): Problem => ({
    kind: 'trap',
    ...course.roles.cellOf(group[0]!),
    cells: group.toSorted((a, b) => a - b).map((cell) => course.roles.cellOf(cell)),
  }))
  return { problems, placeIn }
}
