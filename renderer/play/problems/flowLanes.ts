import type { FlowArea } from '../../../shared/play/check/flow'

/**
 * The lane of each area on the map, whose rows are in order of opening. An area's line runs down its lane to the last
 * area that opens from it, which takes the lane over. The others branch off into the first free lane to its right.
 */
export function flowLanes(areas: readonly Pick<FlowArea, 'parent'>[]): number[] {
  const lastChild = new Map(areas.map(({ parent }, i) => [parent, i]))
  const lanes: number[] = []
  const busy = new Set<number>()
  areas.forEach(({ parent }, i) => {
    let lane = lanes[parent] ?? 0
    if (lastChild.get(parent) !== i) while (busy.has(lane)) lane++
    lanes.push(lane)
    if (lastChild.has(i)) busy.add(lane)
    else busy.delete(lane)
  })
  return lanes
}
