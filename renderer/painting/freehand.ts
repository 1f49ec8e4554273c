import { cellLine } from '../../shared/edit/cells/cellLine'
import { finishJob, type Job } from '../../shared/job'
import type { Point } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { defineState } from '../editor/defineState'
import type { Editor } from '../editor/Editor'
import { toolLevel } from '../editor/gridInHand'
import { underPointer } from '../editor/pointer'
import { attempt } from '../editor/reportRefusal'
import type { Gesture } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { explainIdleStroke } from './explainIdleStroke'
import { explainLanding } from './explainLanding'

const strokeState = defineState<{ lastEnd: { readonly documentId: string; readonly cell: Point } | null }>(
  () => ({ lastEnd: null }),
)

/** The cells that a press here would cover: with Shift, a line from the last stroke's end, the short way round. */
export function pressPath(editor: Editor, { cell, shift }: ToolPointer): Point[] {
  const { lastEnd } = editor.get(strokeState)
  if (!shift || lastEnd?.documentId !== editor.document.id) return [cell]
  const level = underPointer(editor, toolLevel(editor))
  const laps = level.wrap ? Math.round((cell.x - lastEnd.cell.x) / level.width) : 0
  return cellLine(level, { x: lastEnd.cell.x + laps * level.width, y: lastEnd.cell.y }, cell)
}

/** A stroke that follows the pointer without gaps. `dab` adds each new stretch to the draft so far. */
export function freehand(
  editor: Editor,
  label: string,
  press: ToolPointer,
  dab: (draft: Level, path: readonly Point[]) => Job<Level>,
): Gesture | null {
  const original = toolLevel(editor)
  let draft = original
  let last = press.cell
  let refused = false

  function extend(path: readonly Point[]): void {
    const next = attempt(editor, () => finishJob(dab(draft, path)))
    refused = next === null
    if (next && next !== draft) editor.gesture.showDraft((draft = next))
  }

  function move({ cell }: ToolPointer): void {
    if (refused || (cell.x === last.x && cell.y === last.y)) return
    extend(cellLine(original, last, cell).slice(1))
    last = cell
  }

  extend(pressPath(editor, press))
  if (refused) return null
  return {
    move,
    release(pointer) {
      move(pointer)
      editor.set(strokeState, { lastEnd: { documentId: editor.document.id, cell: last } })
      if (draft === original) explainIdleStroke(editor, press.cell)
      explainLanding(editor, draft)
      editor.commit(label, draft)
    },
  }
}
