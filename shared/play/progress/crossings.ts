import type { Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { cellInLevel, neighbourSteps, type Topology } from '../../level/neighbours'
import type { Project } from '../../project/project'
import { cellsAcross, seamsOf } from '../../project/seams'
import type { Spot } from './devices'

/** A step out of a level, from the cell `from` into a cell of the level that it touches there. */
export interface Crossing {
  readonly from: Point
  readonly step: Point
  readonly to: Spot
}

export type LevelShape = Topology & Pick<Level, 'tileWidth' | 'tileHeight'>

const OUTWARDS = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
} as const

/**
 * Every step that leaves a level for a neighbour, hexagons' slanting ones too. A step has one end, so where a cell
 * faces several it is the first. Neighbours that `shapeOf` doesn't know are left out.
 */
export function crossingsOf(
  project: Pick<Project, 'levels'>,
  id: string,
  shapeOf: (id: string) => LevelShape | undefined,
): Crossing[] {
  const own = shapeOf(id)
  const crossings = new Map<string, Crossing>()
  for (const seam of own ? seamsOf(project, id) : []) {
    const other = shapeOf(seam.to.id)
    if (!own || !other) continue
    const out = OUTWARDS[seam.side]
    for (const { from: facing, to } of cellsAcross(seam, own, other)) {
      // The cell just outside can be stepped into from the one that faces it, and from those on either side.
      for (const aside of [0, -1, 1]) {
        const from = cellInLevel(own, { x: facing.x + aside * out.y, y: facing.y + aside * out.x })
        const wanted = { x: out.x - aside * out.y, y: out.y - aside * out.x }
        const step =
          from && neighbourSteps(own, from.x, from.y).find(({ x, y }) => x === wanted.x && y === wanted.y)
        const key = step && `${from.x} ${from.y} ${step.x} ${step.y}`
        if (key && !crossings.has(key)) crossings.set(key, { from, step, to: { level: seam.to.id, ...to } })
      }
      // And the cell itself can step aslant past the end of its own level, where the neighbour is longer.
      for (const step of neighbourSteps(own, facing.x, facing.y)) {
        const aside = { x: step.x - out.x, y: step.y - out.y }
        const isPastTheEnd = !cellInLevel(own, { x: facing.x + aside.x, y: facing.y + aside.y })
        const end = cellInLevel(other, { x: to.x + aside.x, y: to.y + aside.y })
        if (step.x * out.x + step.y * out.y !== 1 || !isPastTheEnd || !end) continue
        crossings.set(`${facing.x} ${facing.y} ${step.x} ${step.y}`, {
          from: facing,
          step,
          to: { level: seam.to.id, ...end },
        })
      }
    }
  }
  return [...crossings.values()]
}
