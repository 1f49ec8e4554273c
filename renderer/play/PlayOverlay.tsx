import { useMemo, type ReactNode } from 'react'
import { Line } from 'react-konva'
import { jumpArcs } from '../../shared/play/platform/jumpArcs'
import type { Pane } from '../editor/pane'
import { pointerState } from '../editor/pointer'
import { useActiveDocument, useEditorState, useLevel } from '../editor/useEditor'
import { GridPath } from './GridPath'
import { overlaysState } from './overlays'
import { playState } from './playState'
import { ProblemMarks } from './ProblemMarks'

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
