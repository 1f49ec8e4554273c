import { SquareDashed } from 'lucide-react'
import { maskOfRects } from '../../shared/edit/cells/MaskWriter'
import { boxBetween } from '../../shared/edit/cells/shapes'
import { finishJob } from '../../shared/job'
import { activeDocument, currentLevel } from '../editor/documents/documents'
import { marqueeGesture, NO_OFFSET, showMarquee } from '../editor/marquee'
import { underPointer } from '../editor/pointer'
import type { Gesture, Tool } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { combined, grabSelection, MODE_HINT, modeOf, selectNone } from './selecting'
import { runSelect } from './selectionEdits'
import { SelectionOptions } from './SelectionOptions'

function boxGesture(press: ToolPointer): Gesture {
  const { selection } = activeDocument()
  const mode = modeOf(press)
  const extent = underPointer(currentLevel())
  let last = press.cell
  let mask = finishJob(maskOfRects(extent, [boxBetween(press.cell, last)]))
  let dragged = false

  function move({ cell }: ToolPointer): void {
    if (cell.x === last.x && cell.y === last.y) return
    last = cell
    dragged = true
    mask = finishJob(maskOfRects(extent, [boxBetween(press.cell, cell)]))
    showMarquee({ mask, corner: NO_OFFSET, replacesSelection: mode === 'replace' })
  }

  return marqueeGesture(move, () => {
    if (selection && !dragged && mode === 'replace') selectNone()
    else void runSelect(() => combined(selection, mask, mode))
  })
}

export const selectTool: Tool = {
  id: 'select',
  title: 'Select cells',
  hint: `Drag a box. ${MODE_HINT}`,
  icon: SquareDashed,
  shortcut: 'R',
  cursor: 'crosshair',
  press: (pointer) => grabSelection(pointer, selectNone) ?? boxGesture(pointer),
  pressSecondary: selectNone,
  Options: SelectionOptions,
}
