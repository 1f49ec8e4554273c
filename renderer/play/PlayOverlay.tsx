import type Konva from 'konva'
import { useMemo, type ReactNode } from 'react'
import { Line, Shape } from 'react-konva'
import { jumpArcs } from '../../shared/play/platform/jumpArcs'
import type { GridPoint } from '../../shared/views/spaces'
import type { Pane } from '../editor/pane'
import { pointerState } from '../editor/pointer'
import { useActiveDocument, useEditorState, useLevel } from '../editor/useEditor'
import { thingElevation } from './marksInSight'
import { overlaysState } from './overlays'
import { playState } from './playState'
import { ProblemMarks } from './ProblemMarks'

interface GridPathProps {
  readonly pane: Pane
  readonly paths: readonly (readonly GridPoint[])[]
  readonly color: string
  /** Points further apart than this many columns lie on either side of the seam, and aren't joined. */
  readonly longestStride?: number
  readonly dash?: number[]
}

/** Lines through places on the grid, edged in dark so that they show on any art. */
function GridPath({ pane, paths, color, longestStride = Infinity, dash }: GridPathProps): ReactNode {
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
      <Shape {...line} stroke="#000000a0" strokeWidth={4.5} />
      <Shape {...line} stroke={color} strokeWidth={2} />
    </>
  )
}

/** Where a jump from the hovered cell goes. */
function JumpArc(pane: Pane): ReactNode {
  const level = useLevel((current) => current)
  const x = useEditorState(pointerState, ({ hovered }) => hovered?.x)
  const y = useEditorState(pointerState, ({ hovered }) => hovered?.y)
  const arcs = useMemo(
    () => (x === undefined || y === undefined ? [] : jumpArcs(level, { x, y })),
    [level, x, y],
  )
  return <GridPath pane={pane} paths={arcs} color="#ffd98a" dash={[5, 6]} />
}

const TRAIL_COLOR = '#7fe3ff'

export function PlayOverlay(pane: Pane): ReactNode {
  const documentId = useActiveDocument(({ id }) => id)
  const isPlatform = useLevel(({ mode }) => mode === 'platform')
  const longestStride = useLevel(({ wrap, width }) => (wrap ? width / 2 : Infinity))
  const playing = useEditorState(playState, ({ tally }) => tally !== null)
  const trail = useEditorState(playState, (play) =>
    play.trail?.documentId === documentId ? play.trail.paths : null,
  )
  const target = useEditorState(playState, (play) => play.target)
  const { jumpArc, problems } = useEditorState(overlaysState)
  return (
    <>
      {trail && <GridPath pane={pane} paths={trail} color={TRAIL_COLOR} longestStride={longestStride} />}
      {problems && <ProblemMarks {...pane} />}
      {jumpArc && isPlatform && !playing && <JumpArc {...pane} />}
      {target && (
        <Line
          points={pane.view.outline(target, pane.camera).flatMap(({ x, y }) => [x, y])}
          closed
          stroke={TRAIL_COLOR}
          strokeWidth={2}
          lineJoin="round"
        />
      )}
    </>
  )
}
