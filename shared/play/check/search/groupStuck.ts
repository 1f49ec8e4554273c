import type { Point } from '../../../level/geometry'
import { cellInLevel } from '../../../level/neighbours'
import { groupBy } from '../../../plainValues'
import { STANDING } from '../../platform/Body'
import { CELL, CELL_SHIFT } from '../../platform/tuning'
import type { Scene, Zone } from '../timed/Scene'
import type { Node } from './Node'

/**
 * The index of the cell that a node is at rest in: over the wall that it stands on, even with its middle past the edge.
 * -1 if it is on the move.
 */
export function restingCell(scene: Scene, { body, moves }: Node): number {
  const { course } = scene
  // A place in a monster's way may lead nowhere only because the player is about to be hit.
  const isHunted = (zone: Zone): boolean => zone.kind === 'monster' && scene.gapTo(zone, body) === 0
  if (!body.atRest || (moves!.moment && scene.zonesAt(body).some(isHunted))) return -1
  const row = body.y >> CELL_SHIFT
  const reach = body.stance === STANDING ? course.tuning.coreReach - 1 : 0
  const columns = [body.x, body.x - reach, body.x + reach].map((x) => x >> CELL_SHIFT)
  const column = columns.find((x) => course.bears((x + 0.5) * CELL, row - 1)) ?? columns[0]!
  return course.indexAt(column, Math.min(row, course.height - 1))
}

export interface StuckRegion {
  readonly place: number
  readonly nodes: readonly Node[]
  readonly leadsTo: readonly number[]
}

/** Joins the regions that lead to each other, or whose cells of rest touch. Each is named by its first cell found. */
export function groupStuck(scene: Scene, stuck: readonly StuckRegion[]): { place: number; cells: Point[] }[] {
  const { course } = scene
  const { roles } = course
  const leaders = new Map(stuck.map(({ place }) => [place, place]))
  const leaderOf = (place: number): number => {
    let leader = place
    while (leaders.get(leader) !== leader) leader = leaders.get(leader)!
    leaders.set(place, leader)
    return leader
  }
  const join = (a: number, b: number | undefined): void => {
    if (b !== undefined && leaders.has(b)) leaders.set(leaderOf(b), leaderOf(a))
  }
  const regionIn = new Map<number, number>()
  for (const { place, nodes, leadsTo } of stuck) {
    for (const other of leadsTo) join(place, other)
    for (const cell of nodes.map((node) => restingCell(scene, node))) {
      if (cell >= 0 && !regionIn.has(cell)) regionIn.set(cell, place)
      join(place, regionIn.get(cell))
    }
  }
  for (const [cell, place] of regionIn) {
    const { x, y } = roles.cellOf(cell)
    const right = cellInLevel(course, { x: x + 1, y })
    if (right) join(place, regionIn.get(roles.indexOf(right)))
  }
  return [...groupBy(regionIn, ([, place]) => leaderOf(place)).values()].map((group) => ({
    place: group[0]![1],
    cells: group.map(([cell]) => roles.cellOf(cell)),
  }))
}
