import { getCell } from '../../shared/level/cellGrid'
import type { Point } from '../../shared/level/geometry'
import { cellInLevel } from '../../shared/level/neighbours'
import type { Editor } from '../editor/Editor'
import { toolLevel, toolSelection } from '../editor/gridInHand'
import { notify } from '../widgets/notify'

/** A forgotten selection makes the tools seem broken, so a stroke that it stopped says so. */
export function explainIdleStroke(editor: Editor, start: Point): void {
  const [{ id }, selection] = [editor.document, toolSelection(editor)]
  const cell = cellInLevel(toolLevel(editor), start)
  if (!selection || !cell || getCell(selection, cell.x, cell.y)) return
  notify('Only the selected cells can be changed.', {
    action: { label: 'Select none', run: () => editor.documents.update({ selection: null }, id) },
  })
}
