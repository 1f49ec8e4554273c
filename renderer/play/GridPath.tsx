import type Konva from 'konva'
import type { ReactNode } from 'react'
import { Shape } from 'react-konva'
import type { GridPoint } from '../../shared/views/spaces'
import type { Pane } from '../editor/pane'
import { thingElevation } from './marksInSight'

interface GridPathProps {
  readonly pane: Pane
  readonly paths: readonly (readonly GridPoint[])[]
  readonly color: string
  readonly width?: number
  /** Points further apart than this many columns lie on either side of the seam, and aren't joined. */
  readonly longestStride?: number
  readonly dash?: number[]
}

/** Lines through places on the grid, edged in dark so that they show on any art. */
export function GridPath({
  pane,
  paths,
  color,
  width = 2,
  longestStride = Infinity,
  dash,
}: GridPathProps): ReactNode {
  const { view, camera } = pane
  function draw(context: Konva.Context, shape: Konva.Shape): void {
    context.beginPath()
    for (const path of paths) {
      let last: GridPoint | null = null
      for (const point of path) {
        const world = view.gridToWorld(point)
        const { x, y } = view.gridToScreen(point, camera, thingElevation(pane))
        const faces = view.faces(world, camera)
        if (faces && last && Math.abs(point.x - last.x) <= longestStride) context.lineTo(x, y)
        else context.moveTo(x, y)
        last = faces ? point : null
      }
    }
    context.strokeShape(shape)
  }
  const line = { sceneFunc: draw, lineCap: 'round', lineJoin: 'round', dash } as const
  return (
    <>
      <Shape {...line} stroke="#000000a0" strokeWidth={width + 2.5} />
      <Shape {...line} stroke={color} strokeWidth={width} />
    </>
  )
}
