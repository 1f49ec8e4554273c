import type Konva from 'konva'
import type { ReactNode } from 'react'
import { Shape } from 'react-konva'
import { boundsOfPoints, clamp, type Point } from '../../shared/level/geometry'
import { hasPlace } from '../../shared/play/check/problem'
import type { Pane } from '../canvas/pane'
import { useCheck } from './liveCheck'

const MAX_TRAP_CELLS = 2000

/** A crossed ring on whatever can't be reached, and the outline of each trap. */
export function ProblemMarks({ view, camera }: Pane): ReactNode {
  const problems = useCheck(({ report }) => report?.problems)
  if (!problems?.some(hasPlace)) return null

  function outlineInSight(cell: Point): Point[] {
    const outline = view.outline(cell, camera, view.id === 'tower' ? 0.5 : 0)
    const inSight = outline.some(({ x, y }) => x > 0 && y > 0 && x < camera.width && y < camera.height)
    return inSight ? outline : []
  }

  function draw(context: Konva.Context, shape: Konva.Shape): void {
    context.beginPath()
    for (const problem of problems!.filter(hasPlace)) {
      for (const cell of problem.cells?.slice(0, MAX_TRAP_CELLS) ?? []) {
        outlineInSight(cell).forEach(({ x, y }, i) => (i ? context.lineTo(x, y) : context.moveTo(x, y)))
        context.closePath()
      }
      const outline = outlineInSight(problem)
      if (outline.length === 0) continue
      const box = boundsOfPoints(outline)
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2]
      const radius = clamp(Math.min(box.width, box.height) * 0.45, 3, 22)
      const slant = radius * Math.SQRT1_2
      context.moveTo(x + radius, y)
      context.arc(x, y, radius, 0, 2 * Math.PI)
      context.moveTo(x - slant, y - slant)
      context.lineTo(x + slant, y + slant)
    }
    context.strokeShape(shape)
  }

  return (
    <>
      <Shape sceneFunc={draw} stroke="#000000a0" strokeWidth={4} lineJoin="round" />
      <Shape sceneFunc={draw} stroke="#ff6b5e" strokeWidth={2} lineJoin="round" />
    </>
  )
}
