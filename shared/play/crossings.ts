import type { Project } from '../project/project'
import { cellsAcross, seamsOf } from '../project/seams'
import type { Crossing } from './check/lowerStorey'

const OUTWARDS = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
}

type Shape = Parameters<typeof cellsAcross>[1]

/** The ways over a level's shared edges. A cell that faces several leads to the first. */
export function crossingsOf(
  project: Pick<Project, 'levels'>,
  id: string,
  shapeOf: (id: string) => Shape | undefined,
): Crossing[] {
  const crossings = new Map<string, Crossing>()
  for (const seam of seamsOf(project, id)) {
    const [own, other] = [shapeOf(id), shapeOf(seam.to.id)]
    for (const { from, to } of own && other ? cellsAcross(seam, own, other) : []) {
      const key = `${seam.side} ${from.x} ${from.y}`
      if (!crossings.has(key))
        crossings.set(key, { from, step: OUTWARDS[seam.side], to: { level: seam.to.id, ...to } })
    }
  }
  return [...crossings.values()]
}
