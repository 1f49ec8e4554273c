import { getCell } from '../../shared/level/cellGrid'
import type { Point } from '../../shared/level/geometry'
import { cellInLevel } from '../../shared/level/neighbours'
import { activeDocument, currentLevel, updateDocument } from '../editor/documents/documents'
import { notify } from '../widgets/notify'

/** A forgotten selection makes the tools seem broken, so a stroke that it stopped says so. */
export function explainIdleStroke(start: Point): void {
  const { selection, id } = activeDocument()
  const cell = cellInLevel(currentLevel(), start)
  if (!selection || !cell || getCell(selection, cell.x, cell.y)) return
  notify('Only the selected cells can be changed.', {
    action: { label: 'Select none', run: () => updateDocument({ selection: null }, id) },
  })
}
