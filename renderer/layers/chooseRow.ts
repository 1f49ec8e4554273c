import type { Editor } from '../editor/Editor'
import { revealObject } from '../objects/objectActions'
import { selectedIds, selectObjects, toggleSelected } from '../objects/objectWork'
import { chooseTarget } from './layerActions'
import { objectsBetween, targetOf, type Row } from './layerRows'

/** What a plain click, a Ctrl+click and a Shift+click do to the selected objects. */
export type Choosing = 'only' | 'toggle' | 'range'

/** Makes a row's layer the target. An object is selected too, and brought into sight. */
export function chooseRow(editor: Editor, rows: readonly Row[], index: number, how: Choosing = 'only'): void {
  const row = rows[index]
  if (!row) return
  if (!row.object || targetOf(row) !== editor.document.target) chooseTarget(editor, targetOf(row))
  if (!row.object) return selectObjects(editor, [])
  const { id } = row.object
  const [first] = selectedIds(editor)
  const anchor = rows.findIndex(({ object }) => object && object.id === first)
  if (how === 'toggle') toggleSelected(editor, id)
  else selectObjects(editor, how === 'range' && anchor >= 0 ? objectsBetween(rows, anchor, index) : [id])
  revealObject(editor, id)
}
