import { SquareDashed } from 'lucide-react'
import { finishJob } from '../../../shared/edit/job'
import { maskOfRects } from '../../../shared/edit/MaskWriter'
import { boxBetween } from '../../../shared/edit/shapes'
import { activeDocument, currentLevel } from '../../state/documents'
import { underPointer } from '../../state/pointer'
import type { ToolPointer } from '../../state/toolPointer'
import { marqueeGesture, NO_OFFSET, showMarquee } from '../marquee'
import { SelectionOptions } from '../options/SelectionOptions'
import type { Gesture, Tool } from '../tool'
import { combined, grabSelection, MODE_HINT, modeOf, selectNone } from './selecting'
import { runSelect } from './selectionEdits'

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
