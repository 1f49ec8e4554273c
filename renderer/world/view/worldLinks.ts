import type { LevelOutline } from '../../../shared/edit/objects/levelOutline'
import type { Point } from '../../../shared/level/geometry'
import { findEntry } from '../../../shared/project/project'
import { middleOf } from './worldCamera'
import { floorName, type Box, type WorldPlan } from './worldPlan'

/** A reference from one level to another, in the plan's pixels. */
export interface Arrow {
  readonly levels: readonly [from: string, to: string]
  readonly from: Point
  /** Absent if it leads out of sight, or nowhere. */
  readonly to?: Point
  /** Its end leads back to its start. */
  readonly isMutual?: boolean
  readonly isBroken?: boolean
  /** Where one without an end leads. */
  readonly caption?: string
}

const pointIn = (box: Box, { x, y }: Point): Point => ({ x: box.x + x, y: box.y + y })

export function arrowsOf(plan: WorldPlan, outlines: ReadonlyMap<string, LevelOutline>): Arrow[] {
  const boxes = new Map(plan.boxes.map((box) => [box.entry.id, box]))
  return plan.boxes.flatMap((box) => {
    const { id, world, depth } = box.entry
    const outline = outlines.get(id)
    return (outline?.links ?? []).flatMap(({ from: object, to }): Arrow[] => {
      const start = { levels: [id, to.level] as const, from: pointIn(box, outline!.objects.get(object)!.at) }
      const [entry, theirs, theirBox] = [
        findEntry(plan.project, to.level),
        outlines.get(to.level),
        boxes.get(to.level),
      ]
      const target = theirs?.objects.get(to.object)
      if (!entry || (theirs && !target)) return [{ ...start, isBroken: true, caption: 'Broken link' }]
      if (!theirBox) {
        const way = entry.world !== world ? '→' : entry.depth > depth ? '↑' : '↓'
        return [
          {
            ...start,
            caption: `${way} ${entry.name}${entry.world === world ? `, ${floorName(entry.depth).toLowerCase()}` : ''}`,
          },
        ]
      }
      const isMutual = theirs?.links.some(
        (back) => back.from === to.object && back.to.level === id && back.to.object === object,
      )
      if (isMutual && to.level < id) return []
      return [{ ...start, to: target ? pointIn(theirBox, target.at) : middleOf(theirBox), isMutual }]
    })
  })
}
