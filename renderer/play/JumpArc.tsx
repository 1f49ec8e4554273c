import { useMemo, type ReactNode } from 'react'
import { jumpArcs } from '../../shared/play/platform/jumpArcs'
import type { Pane } from '../editor/pane'
import { pointerState } from '../editor/pointer'
import { useEditorState, useLevel } from '../editor/useEditor'
import { GridPath } from './GridPath'

/** Where a jump from the hovered cell goes. */
export function JumpArc(pane: Pane): ReactNode {
  const level = useLevel((current) => current)
  const x = useEditorState(pointerState, ({ hovered }) => hovered?.x)
  const y = useEditorState(pointerState, ({ hovered }) => hovered?.y)
  const arcs = useMemo(
    () => (x === undefined || y === undefined ? [] : jumpArcs(level, { x, y })),
    [level, x, y],
  )
  return <GridPath pane={pane} paths={arcs} color="#ffd98a" dash={[5, 6]} />
}
