import type { Context } from 'konva/lib/Context'
import type { ReactNode } from 'react'
import { Shape } from 'react-konva'
import type { Pane } from '../canvas/pane'
import { useActiveDocument, useLevel } from '../state/documents'
import { NO_OFFSET, useMarquee, type Marquee } from './marquee'
import { traceMask, type Trace } from './selection/traceMask'

const TINT = 'rgba(90, 170, 255, 0.28)'

/** Light dashes on a dark line show on any art, in either theme. */
function drawTrace(context: Context, { areas, edges }: Trace): void {
  context.beginPath()
  for (const area of areas) {
    area.forEach(({ x, y }, i) => (i === 0 ? context.moveTo(x, y) : context.lineTo(x, y)))
  }
  context.fillStyle = TINT
  context.fill()
  context.beginPath()
  for (const [from, to] of edges) {
    context.moveTo(from.x, from.y)
    context.lineTo(to.x, to.y)
  }
  context.lineWidth = 2
  context.strokeStyle = '#10141c'
  context.stroke()
  context.setLineDash([5, 3])
  context.strokeStyle = '#ffffff'
  context.stroke()
}

function MaskShape({ pane, mask, corner }: Marquee & { readonly pane: Pane }): ReactNode {
  const wrap = useLevel((level) => level.wrap)
  const width = useLevel((level) => level.width)
  const height = useLevel((level) => level.height)
  const trace = traceMask(pane, { width, height, wrap }, mask, corner)
  return <Shape listening={false} sceneFunc={(context) => drawTrace(context, trace)} />
}

/** The selection, and the marquee of a gesture under way. */
export function SelectionOverlay(pane: Pane): ReactNode {
  const selection = useActiveDocument((document) => document.selection)
  const marquee = useMarquee((state) => state.marquee)
  return (
    <>
      {selection && !marquee?.replacesSelection && (
        <MaskShape pane={pane} mask={selection} corner={NO_OFFSET} />
      )}
      {marquee && <MaskShape pane={pane} {...marquee} />}
    </>
  )
}
