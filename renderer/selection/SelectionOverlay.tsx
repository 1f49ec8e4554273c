import type { Context } from 'konva/lib/Context'
import { useMemo, type ReactNode } from 'react'
import { Shape } from 'react-konva'
import type { Mask } from '../../shared/edit/cells/mask'
import { CHUNK_AREA, forEachChunk } from '../../shared/level/cellGrid'
import { roleReader } from '../../shared/level/cellRoles'
import type { Level } from '../../shared/level/level'
import { onGrid } from '../../shared/level/ownGrid'
import { ROLE_BIT } from '../../shared/level/role'
import { gridInHand, paneOnGrid } from '../editor/gridInHand'
import { marqueeState, type Marquee } from '../editor/marquee'
import type { Pane } from '../editor/pane'
import { useActiveDocument, useEditor, useEditorState, useLevel } from '../editor/useEditor'
import { outlineOf, shownSelection } from './overhang'
import { traceMask, type Trace } from './traceMask'

const TINT = 'rgba(40, 140, 255, 0.3)'

const MAX_CHUNKS = 16

/** Whether a mask holds nothing but walls, judging a large one by its first chunks. */
export function startsWithWalls(level: Level, mask: Mask): boolean {
  const reader = roleReader(level)
  const roles = new Uint32Array(CHUNK_AREA)
  let count = 0
  let allWalls = true
  forEachChunk(mask, (chunk, left, top) => {
    if (!allWalls || ++count > MAX_CHUNKS) return
    reader.readChunk(left, top, roles)
    allWalls = chunk.every((selected, i) => !selected || roles[i]! & ROLE_BIT.wall)
  })
  return allWalls
}

/** Light dashes on a dark line show on any art, in either theme. */
function drawTrace(context: Context, { areas, edges }: Trace, tint: string): void {
  context.beginPath()
  for (const area of areas) {
    area.forEach(({ x, y }, i) => (i === 0 ? context.moveTo(x, y) : context.lineTo(x, y)))
  }
  context.fillStyle = tint
  context.fill()
  context.beginPath()
  for (const [from, to] of edges) {
    context.moveTo(from.x, from.y)
    context.lineTo(to.x, to.y)
  }
  context.lineWidth = 1.5
  context.strokeStyle = '#10141c'
  context.stroke()
  context.setLineDash([5, 3])
  context.strokeStyle = '#ffffff'
  context.stroke()
}

interface MaskShapeProps extends Marquee {
  readonly pane: Pane
  readonly level: Level
  readonly raised: boolean
  readonly tint?: string
}

export function MaskShape({ pane, level, mask, corner, raised, tint = TINT }: MaskShapeProps): ReactNode {
  const trace = traceMask(pane, level, mask, corner, raised ? 1 : 0)
  return <Shape listening={false} sceneFunc={(context) => drawTrace(context, trace, tint)} />
}

/** The selection, and the marquee of a gesture under way. A selection of walls is drawn on top of them. */
export function SelectionOverlay(whole: Pane): ReactNode {
  const editor = useEditor()
  const committed = useLevel((current) => current)
  const grid = useActiveDocument(gridInHand)
  const pane = paneOnGrid(whole, committed, grid)
  const level = useActiveDocument(({ overhang }) => overhang?.level) ?? onGrid(committed, grid)
  const selection = useActiveDocument(() => shownSelection(editor))
  const marquee = useEditorState(marqueeState, (state) => state.marquee)
  const raised = useMemo(() => selection !== null && startsWithWalls(level, selection), [level, selection])
  return (
    <>
      {selection && !marquee?.replacesSelection && (
        <MaskShape pane={pane} level={level} {...outlineOf(selection)} raised={raised} />
      )}
      {marquee && (
        <MaskShape pane={pane} level={level} {...marquee} raised={raised && marquee.isSelection === true} />
      )}
    </>
  )
}
