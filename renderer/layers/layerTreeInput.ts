import type { TreeInstance } from '@headless-tree/core'
import { clamp } from '../../shared/level/geometry'
import type { Editor } from '../editor/Editor'
import { revealObject, setObjectsVisible } from '../objects/objectActions'
import { selectedIds, selectObjects, toggleSelected } from '../objects/objectWork'
import { chooseTarget } from './layerActions'
import { layerListState } from './layerList'
import { objectsBetween, targetOf, type Row } from './layerRows'

/** What a plain click, a Ctrl+click and a Shift+click do to the selected objects. */
type Choosing = 'only' | 'toggle' | 'range'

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

interface Press {
  readonly rows: readonly Row[]
  /** The cursor's row; -1 if there is none. */
  readonly index: number
  readonly shift: boolean
  /** How many rows are in sight. */
  readonly page: number
}

function move(editor: Editor, { rows, index, shift }: Press, by: number): void {
  const to = clamp(index + by, 0, rows.length - 1)
  if (!shift || !rows[index]?.object) return chooseRow(editor, rows, to)
  // A range ends on an object, so it steps over the layers' rows, or stops short of them.
  const beyond = by > 0 ? rows.findIndex(({ object }, i) => object && i >= to) : -1
  const end = beyond >= 0 ? beyond : rows.findLastIndex(({ object }, i) => object && i <= to)
  chooseRow(editor, rows, end >= 0 ? end : rows.findIndex(({ object }) => object), 'range')
}

export function renameRow(editor: Editor, row: Row | undefined): void {
  if (row?.placed) editor.set(layerListState, { renaming: row.id })
}

function hide(editor: Editor, { rows, index }: Press): void {
  const object = rows[index]?.object
  if (object) setObjectsVisible(editor, selectedIds(editor), !object.visible)
  else void editor.commands.run('layer.hide')
}

function remove(editor: Editor, { rows, index }: Press): void {
  const row = rows[index]
  if (!row?.object) return void editor.commands.run('layer.delete')
  // The nearest object takes over, or a second press would delete the layer.
  const going = new Set(selectedIds(editor))
  const stays = ({ object, placed }: Row): boolean =>
    placed === row.placed && !!object && !going.has(object.id)
  const next = rows.slice(index).find(stays) ?? rows.findLast(stays)
  void editor.commands.run('objects.delete')
  if (next && selectedIds(editor).length === 0) chooseRow(editor, [next], 0)
}

const OWN_KEYS: ReadonlyMap<string, (editor: Editor, press: Press) => void> = new Map([
  ['PageUp', (editor, press) => move(editor, press, -press.page)],
  ['PageDown', (editor, press) => move(editor, press, press.page)],
  ['Enter', (editor, { rows, index }) => renameRow(editor, rows[index])],
  ['F2', (editor, { rows, index }) => renameRow(editor, rows[index])],
  [' ', hide],
  ['Delete', remove],
  ['Backspace', remove],
])

/**
 * The arrows, Home and End are the tree's. Its own listener isn't used, since that goes by where
 * a key lies and ignores one that is pressed before the last is let go.
 */
export function pressTreeKey(
  editor: Editor,
  tree: TreeInstance<Row>,
  event: KeyboardEvent,
  press: Press,
): void {
  const own = OWN_KEYS.get(event.key)
  const preset = Object.values(tree.getHotkeyPresets()).find(({ hotkey }) => hotkey === event.key)
  if (own || preset) event.preventDefault()
  if (!preset) return own?.(editor, press)
  preset.handler(event, tree)
  const by = tree.getFocusedItem().getItemMeta().index - press.index
  if (by !== 0) move(editor, press, by)
}
