import type { Placed } from '../../../shared/edit/clip'
import { finishJob } from '../../../shared/edit/job'
import { keepingShape } from '../../../shared/edit/latticeCells'
import type { Mask } from '../../../shared/edit/mask'
import { maskBounds } from '../../../shared/edit/maskBounds'
import { moveSelection } from '../../../shared/edit/moveSelection'
import type { Point } from '../../../shared/level/geometry'
import { currentLevel } from '../../state/documents'
import { showDraft } from '../../state/gesture'
import type { ToolPointer } from '../../state/toolPointer'
import { marqueeGesture, MAX_DRAFT_CELLS, NO_OFFSET, showMarquee } from '../marquee'
import { attempt } from '../reportRefusal'
import type { Gesture } from '../tool'
import { useToolSettings } from '../toolSettings'
import { commitPlaced, runPlace, selectionDestination } from './selectionEdits'

/** Drags the selected cells; with Alt, a copy of them. A press that never leaves its cell is a `click`. */
export function moveGesture(press: ToolPointer, selection: Mask, click: () => void): Gesture {
  const level = currentLevel()
  const destination = selectionDestination()
  const box = maskBounds(level, selection)!
  const hasDraft = box.width * box.height <= MAX_DRAFT_CELLS
  const options = { copy: press.alt, withObjects: useToolSettings.getState().withObjects }
  let by: Point = NO_OFFSET
  let placed: Placed | null = null
  let state: 'pressed' | 'dragging' | 'refused' = 'pressed'

  function move({ cell }: ToolPointer): void {
    const to = keepingShape(level.layout, press.cell, cell)
    if (state === 'refused' || (to.x - press.cell.x === by.x && to.y - press.cell.y === by.y)) return
    by = { x: to.x - press.cell.x, y: to.y - press.cell.y }
    placed = hasDraft
      ? attempt(() => finishJob(moveSelection(level, destination, selection, by, options)))
      : null
    state = hasDraft && !placed ? 'refused' : 'dragging'
    showDraft(placed?.level ?? null)
    showMarquee(state === 'refused' ? null : { mask: selection, corner: by, replacesSelection: true })
  }

  return marqueeGesture(move, () => {
    const label = options.copy ? 'Copy selection' : 'Move selection'
    if (state === 'pressed') click()
    else if (state === 'refused' || (by.x === 0 && by.y === 0)) showDraft(null)
    else if (placed) commitPlaced(label, placed)
    else void runPlace(label, (current) => moveSelection(current, destination, selection, by, options))
  })
}
