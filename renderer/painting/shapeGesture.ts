import type { Mask } from '../../shared/edit/cells/mask'
import { boxBetween, squaredCorner } from '../../shared/edit/cells/shapes'
import { echoesOf } from '../../shared/edit/cells/symmetry'
import { finishJob, type Job } from '../../shared/job'
import type { Point } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import type { Editor } from '../editor/Editor'
import { toolLevel } from '../editor/gridInHand'
import { marqueeGesture, MAX_DRAFT_CELLS, NO_OFFSET, showMarquee } from '../editor/marquee'
import { attempt } from '../editor/reportRefusal'
import { runEdit } from '../editor/runEdit'
import type { Gesture } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { brushState } from './brush'
import { explainIdleStroke } from './explainIdleStroke'
import { explainLanding } from './explainLanding'

export interface Shape {
  readonly label: string
  /** Its cells, for showing a shape that is too large for a draft. */
  mask(level: Level, from: Point, to: Point): Job<Mask>
  paint(level: Level, from: Point, to: Point): Job<Level>
  /** Where Shift puts the far end; by default, so that the shape's box is square. */
  constrain?(from: Point, to: Point): Point
}

/** A drag from one corner or end to the other. Alt makes the press the middle. */
export function shapeGesture(editor: Editor, press: ToolPointer, shape: Shape): Gesture | null {
  const level = toolLevel(editor)
  const copies = echoesOf(level, editor.get(brushState)).length
  let ends: readonly [Point, Point] | null = null
  let draft: Level | null = null
  let refused = false

  function move({ cell, shift, alt }: ToolPointer): void {
    const to = shift ? (shape.constrain ?? squaredCorner)(press.cell, cell) : cell
    const from = alt ? { x: 2 * press.cell.x - to.x, y: 2 * press.cell.y - to.y } : press.cell
    if (
      refused ||
      (ends?.[0].x === from.x && ends[0].y === from.y && ends[1].x === to.x && ends[1].y === to.y)
    )
      return
    ends = [from, to]
    const box = boxBetween(from, to)
    const large = box.width * box.height * copies > MAX_DRAFT_CELLS
    draft = large ? null : attempt(editor, () => finishJob(shape.paint(level, from, to)))
    refused = !large && !draft
    editor.gesture.showDraft(draft)
    showMarquee(editor, large ? { mask: finishJob(shape.mask(level, from, to)), corner: NO_OFFSET } : null)
  }

  move(press)
  if (refused) return null
  return marqueeGesture(editor, move, () => {
    if (refused) return
    if (draft === level) explainIdleStroke(editor, press.cell)
    if (draft) explainLanding(editor, draft)
    if (draft) editor.commit(shape.label, draft)
    else void runEdit(editor, shape.label, (current) => shape.paint(toolLevel(editor, current), ...ends!))
  })
}
