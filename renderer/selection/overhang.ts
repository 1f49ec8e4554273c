import type { Selection } from '../../shared/edit/selection/clip'
import { dropped } from '../../shared/edit/selection/floating'
import { activeDocument, findDocument, updateDocument } from '../editor/documents/documents'
import type { LevelDocument } from '../editor/documents/levelDocument'
import { NO_OFFSET, type Marquee } from '../editor/marquee'
import { ask } from '../widgets/ask'
import { commitPlaced } from './selectionEdits'

/** The selection that the panes show, which goes with `shownLevel`. */
export function shownSelection({ overhang, selection }: LevelDocument = activeDocument()): Selection | null {
  return overhang?.selection ?? selection
}

/** Includes the part that hangs outside the level. */
export function outlineOf(selection: Selection): Marquee {
  const { floating } = selection
  return floating?.outside
    ? { mask: floating.clip.mask, corner: floating.clip.corner }
    : { mask: selection, corner: NO_OFFSET }
}

export function putBackOverhang(documentId?: string): void {
  updateDocument({ overhang: undefined }, documentId)
}

/** Asks what is to become of a selection that hangs outside the level. False if it is to go on floating. */
export async function dropOverhang(): Promise<boolean> {
  const { id, overhang } = activeDocument()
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
  if (findDocument(id)?.overhang !== overhang) return false
  if (answer === 'back') putBackOverhang(id)
  if (answer === 'cut')
    commitPlaced(overhang.label, { ...overhang, selection: dropped(overhang.selection) }, id)
  return answer === 'back' || answer === 'cut'
}

/** For work that ends the selection's floating. It runs at once unless there is something to ask. */
export async function afterDrop(work: () => void | Promise<void>): Promise<void> {
  if (!activeDocument().overhang || (await dropOverhang())) await work()
}
