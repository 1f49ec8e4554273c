import { keepingShape } from '../../shared/edit/cells/latticeCells'
import { maskBounds } from '../../shared/edit/cells/maskBounds'
import type { Placed, Selection } from '../../shared/edit/selection/clip'
import { moveSelection } from '../../shared/edit/selection/moveSelection'
import { finishJob } from '../../shared/job'
import type { Point } from '../../shared/level/geometry'
import type { Editor } from '../editor/Editor'
import { cellLevel } from '../editor/gridInHand'
import { hideMarquee, marqueeGesture, MAX_DRAFT_CELLS, NO_OFFSET, showMarquee } from '../editor/marquee'
import { underPointer } from '../editor/pointer'
import { attempt } from '../editor/reportRefusal'
import type { Gesture } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { outlineOf } from './overhang'
import { commitPlaced, overhangOf, runPlace, selectionDestination } from './selectionEdits'
import { selectionSettingsState } from './selectionSettings'

/** Drags the selected cells; with Alt, a copy of them. A press that never leaves its cell is a `click`. */
export function moveGesture(
  editor: Editor,
  press: ToolPointer,
  selection: Selection,
  click: () => void,
): Gesture {
  const { id, overhang: overhangBefore } = editor.document
  const level = overhangBefore?.level ?? cellLevel(editor)
  const destination = selectionDestination(editor)
  const box = selection.floating?.clip ?? maskBounds(underPointer(editor, level), selection)!
  const hasDraft = box.width * box.height <= MAX_DRAFT_CELLS
  const options = { copy: press.alt, withObjects: editor.get(selectionSettingsState).withObjects }
  const label = options.copy ? 'Copy selection' : 'Move selection'
  const { mask, corner } = outlineOf(selection)
  let by: Point = NO_OFFSET
  let placed: Placed | null = null
  let state: 'pressed' | 'dragging' | 'refused' = 'pressed'

  /** A draft goes to the recovery log, so a level that lacks the cells outside is shown as an overhang. */
  function preview(shown: Placed | null): void {
    const hanging = shown && overhangOf(label, shown, editor.document)
    const overhang = hanging ?? overhangBefore
    if (overhang !== editor.document.overhang) editor.documents.update({ overhang }, id)
    editor.gesture.showDraft(shown && !hanging ? shown.level : null)
  }

  function move({ cell }: ToolPointer): void {
    const to = keepingShape(level.layout, press.cell, cell)
    if (state === 'refused' || (to.x - press.cell.x === by.x && to.y - press.cell.y === by.y)) return
    by = { x: to.x - press.cell.x, y: to.y - press.cell.y }
    placed = hasDraft
      ? attempt(editor, () => finishJob(moveSelection(level, destination, selection, by, options)))
      : null
    state = hasDraft && !placed ? 'refused' : 'dragging'
    preview(placed)
    const moved = { x: corner.x + by.x, y: corner.y + by.y }
    showMarquee(
      editor,
      state === 'refused' ? null : { mask, corner: moved, replacesSelection: true, isSelection: true },
    )
  }

  function finish(): void {
    editor.documents.update({ overhang: overhangBefore }, id)
    if (state === 'pressed') click()
    else if (state === 'refused' || (by.x === 0 && by.y === 0)) editor.gesture.showDraft(null)
    else if (placed) commitPlaced(editor, label, placed)
    else
      void runPlace(editor, label, (current) => moveSelection(current, destination, selection, by, options))
  }

  return {
    ...marqueeGesture(editor, move, finish),
    cancel() {
      hideMarquee(editor)
      preview(null)
    },
  }
}
