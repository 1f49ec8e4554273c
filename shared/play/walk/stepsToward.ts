import type { Point } from '../../level/geometry'
import { neighbourSteps, type Topology } from '../../level/neighbours'
import type { View } from '../../views/view'
import { DOWN, LEFT, RIGHT, UP, type Keys } from '../keys'

/** Settles ties clockwise, so that on an isometric grid the four arrows take the four diagonals. */
const TIE_TURN = 0.01
/** With two arrows held, any step within this angle will do, so that the avatar slides along a wall. */
const SLIDE_ANGLE = Math.PI / 4 + 2 * TIE_TURN

/** The steps from a cell that look most like the held arrow keys in a view, best first. */
export function stepsToward(level: Topology, view: View, cell: Point, keys: Keys): Point[] {
  const x = (keys & RIGHT ? 1 : 0) - (keys & LEFT ? 1 : 0)
  const y = (keys & DOWN ? 1 : 0) - (keys & UP ? 1 : 0)
  if (!x && !y) return []
  const wanted = Math.atan2(y, x) + TIE_TURN
  const here = view.gridToWorld({ x: cell.x + 0.5, y: cell.y + 0.5 })
  return neighbourSteps(level, cell.x, cell.y)
    .map((step) => {
      const there = view.gridToWorld({ x: cell.x + step.x + 0.5, y: cell.y + step.y + 0.5 })
      return { step, off: Math.acos(Math.cos(Math.atan2(there.y - here.y, there.x - here.x) - wanted)) }
    })
    .sort((a, b) => a.off - b.off)
    .filter(({ off }, rank) => rank === 0 || (x && y && off < SLIDE_ANGLE))
    .map(({ step }) => step)
}
