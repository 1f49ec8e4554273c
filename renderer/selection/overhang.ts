import type { Selection } from '../../shared/edit/selection/clip'
import { dropped } from '../../shared/edit/selection/floating'
import type { LevelDocument } from '../editor/documents/levelDocument'
import type { Editor } from '../editor/Editor'
import { NO_OFFSET, type Marquee } from '../editor/marquee'
import { ask } from '../widgets/ask'
import { commitPlaced } from './selectionEdits'

/** The selection that the panes show, which goes with `shownLevel`. */
export function shownSelection(
  editor: Editor,
  { overhang, selection }: LevelDocument = editor.document,
): Selection | null {
  return overhang?.selection ?? selection
}

/** Includes the part that hangs outside the level. */
export function outlineOf(selection: Selection): Marquee {
  const { floating } = selection
  return floating?.outside
    ? { mask: floating.clip.mask, corner: floating.clip.corner }
    : { mask: selection, corner: NO_OFFSET }
}

export function putBackOverhang(editor: Editor, documentId?: string): void {
  editor.documents.update({ overhang: undefined }, documentId)
}

/** Asks what is to become of a selection that hangs outside the level. False if it is to go on floating. */
export async function dropOverhang(editor: Editor): Promise<boolean> {
  const { id, overhang } = editor.document
  if (!overhang) return true
  const count = overhang.selection.floating!.outside
  const answer = await ask({
    title: 'Drop the selection over the edge?',
    message:
      count === 1
        ? 'One of its tiles is outside the level, and would be cut off.'
        : `${count.toLocaleString('en')} of its tiles are outside the level, and would be cut off.`,
    buttons: [
      { id: 'back', label: 'Put it back' },
      { id: 'cut', label: 'Cut off', variant: 'danger' },
      { id: 'keep', label: 'Keep moving', variant: 'primary' },
    ],
  })
  if (editor.documents.find(id)?.overhang !== overhang) return false
  if (answer === 'back') putBackOverhang(editor, id)
  if (answer === 'cut')
    commitPlaced(editor, overhang.label, { ...overhang, selection: dropped(overhang.selection) }, id)
  return answer === 'back' || answer === 'cut'
}

/** For work that ends the selection's floating. It runs at once unless there is something to ask. */
export async function afterDrop(editor: Editor, work: () => void | Promise<void>): Promise<void> {
  if (!editor.document.overhang || (await dropOverhang(editor))) await work()
}

export const isOverhanging = (editor: Editor): boolean => editor.document.overhang !== undefined
