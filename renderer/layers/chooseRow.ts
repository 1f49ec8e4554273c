import { activeDocument } from '../editor/documents/documents'
import { revealObject } from '../objects/objectActions'
import { selectedIds, selectObjects, toggleSelected } from '../objects/objectWork'
import { chooseTarget } from './layerActions'
import { objectsBetween, targetOf, type Row } from './layerRows'

/** What a plain click, a Ctrl+click and a Shift+click do to the selected objects. */
export type Choosing = 'only' | 'toggle' | 'range'

/** Makes a row's layer the target. An object is selected too, and brought into sight. */
export function chooseRow(rows: readonly Row[], index: number, how: Choosing = 'only'): void {
  const row = rows[index]
  if (!row) return
  if (!row.object || targetOf(row) !== activeDocument().target) chooseTarget(targetOf(row))
  if (!row.object) return selectObjects([])
  const { id } = row.object
  const [first] = selectedIds()
  const anchor = rows.findIndex(({ object }) => object && object.id === first)
  if (how === 'toggle') toggleSelected(id)
  else selectObjects(how === 'range' && anchor >= 0 ? objectsBetween(rows, anchor, index) : [id])
  revealObject(id)
}
