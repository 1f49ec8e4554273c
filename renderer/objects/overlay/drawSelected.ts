import type { Handle } from '../../../shared/edit/objects/objectHandles'
import type { ObjectGroup } from '../../../shared/edit/objects/objectSpace'
import { projectPath } from '../../../shared/edit/objects/projectPixels'
import type { ShownObject } from '../../../shared/edit/objects/shownObjects'
import { cornersOf } from '../../../shared/level/geometry'
import type { Level } from '../../../shared/level/level'
import type { Pane } from '../../editor/pane'
import { REPEAT_OPACITY, traceObject } from './drawShapes'
import { SELECTED, strokeCased, trace, traceDot, type Context } from './pens'

const MOST_CASED = 300
const HANDLE_SIZE = 7

/** Outlines objects more heavily, and rings points. A hidden object is dashed. */
export function drawMarked(context: Context, marked: readonly ShownObject[], color: string): void {
  context.lineJoin = 'round'
  for (const shown of marked) {
    context.globalAlpha = shown.repeated ? REPEAT_OPACITY : 1
    context.beginPath()
    if (shown.outline.length === 1 && !shown.figure) traceDot(context, shown.outline[0]!, 8)
    else traceObject(context, shown)
    context.setLineDash(shown.object.visible ? [] : [3, 4])
    if (marked.length <= MOST_CASED) strokeCased(context, color, 2)
    else {
      context.strokeStyle = color
      context.lineWidth = 1
      context.stroke()
    }
  }
  context.setLineDash([])
  context.globalAlpha = 1
}

export function drawGroupBox(context: Context, level: Level, pane: Pane, group: ObjectGroup): void {
  const corners = cornersOf(group.box).map((corner) => group.toPixel(corner))
  context.beginPath()
  trace(context, projectPath(level, { ...pane, lift: group.lift }, [...corners, corners[0]!]))
  context.setLineDash([4, 4])
  strokeCased(context, SELECTED, 1)
  context.setLineDash([])
}

export function drawHandles(context: Context, handles: readonly Handle[], activePoint: number | null): void {
  for (const handle of handles) {
    const { screen } = handle
    if (handle.kind === 'rotate') {
      context.beginPath()
      trace(context, [handle.stem, screen])
      strokeCased(context, SELECTED, 1)
    }
    const active = handle.kind === 'point' && handle.index === activePoint
    const size = active ? HANDLE_SIZE + 4 : HANDLE_SIZE
    context.beginPath()
    if (handle.kind === 'rotate' || handle.kind === 'insert')
      traceDot(context, screen, handle.kind === 'rotate' ? 4.5 : 3)
    else context.roundRect(screen.x - size / 2, screen.y - size / 2, size, size, 1.5)
    context.fillStyle = active || handle.kind === 'insert' ? SELECTED : '#ffffff'
    context.fill()
    context.strokeStyle = '#141416'
    context.lineWidth = 1
    context.stroke()
  }
}
