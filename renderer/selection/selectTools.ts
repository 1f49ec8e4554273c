import { Blocks, SquareDashed, WandSparkles } from 'lucide-react'
import { alikeCells } from '../../shared/edit/cells/alikeCells'
import { floodRegion } from '../../shared/edit/cells/floodRegion'
import { maskOfRects } from '../../shared/edit/cells/MaskWriter'
import { boxBetween } from '../../shared/edit/cells/shapes'
import { finishJob } from '../../shared/job'
import type { Editor } from '../editor/Editor'
import { cellLevel } from '../editor/gridInHand'
import { marqueeGesture, NO_OFFSET, showMarquee } from '../editor/marquee'
import { underPointer } from '../editor/pointer'
import type { Gesture, Tool } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { combined, grabSelection, MODE_HINT, modeOf, selectByClick, selectNone } from './selecting'
import { runSelect } from './selectionEdits'
import { SelectionOptions } from './SelectionOptions'

function boxGesture(editor: Editor, press: ToolPointer): Gesture {
  const { selection } = editor.document
  const mode = modeOf(editor, press)
  const extent = underPointer(editor, cellLevel(editor))
  let last = press.cell
  let mask = finishJob(maskOfRects(extent, [boxBetween(press.cell, last)]))
  let dragged = false

  function move({ cell }: ToolPointer): void {
    if (cell.x === last.x && cell.y === last.y) return
    last = cell
    dragged = true
    mask = finishJob(maskOfRects(extent, [boxBetween(press.cell, cell)]))
    showMarquee(editor, { mask, corner: NO_OFFSET, replacesSelection: mode === 'replace' })
  }

  return marqueeGesture(editor, move, () => {
    if (selection && !dragged && mode === 'replace') selectNone(editor)
    else void runSelect(editor, () => combined(selection, mask, mode))
  })
}

export const selectTool: Tool = {
  id: 'select',
  title: 'Select cells',
  hint: `Drag a box. ${MODE_HINT}`,
  icon: SquareDashed,
  shortcut: 'R',
  cursor: 'crosshair',
  press: (editor, pointer) =>
    grabSelection(editor, pointer, () => selectNone(editor)) ?? boxGesture(editor, pointer),
  pressSecondary: selectNone,
  Options: SelectionOptions,
}

export const wandTool: Tool = {
  id: 'wand',
  title: 'Magic wand',
  hint: `Click for the joined cells that look the same. ${MODE_HINT}`,
  icon: WandSparkles,
  shortcut: 'W',
  cursor: 'crosshair',
  press: (editor, pointer) => selectByClick(editor, pointer, floodRegion),
  pressSecondary: selectNone,
  Options: SelectionOptions,
}

export const sameTileTool: Tool = {
  id: 'sameTile',
  title: 'Select same tile',
  hint: `Click for every cell that looks the same. ${MODE_HINT}`,
  icon: Blocks,
  shortcut: 'S',
  cursor: 'crosshair',
  press: (editor, pointer) => selectByClick(editor, pointer, alikeCells),
  pressSecondary: selectNone,
  Options: SelectionOptions,
}
