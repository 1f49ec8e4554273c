import { isGridEmpty } from '../../shared/edit/cells/buildGrid'
import type { Mask } from '../../shared/edit/cells/mask'
import type { Destination } from '../../shared/edit/paint/layInks'
import type { Placed, Selection } from '../../shared/edit/selection/clip'
import type { Job } from '../../shared/job'
import type { Travel } from '../../shared/level/history'
import type { Level } from '../../shared/level/level'
import { offGrid } from '../../shared/level/ownGrid'
import { documentsState } from '../editor/documents/Documents'
import type { LevelDocument, Overhang } from '../editor/documents/levelDocument'
import type { Editor } from '../editor/Editor'
import { cellLevel } from '../editor/gridInHand'
import { pointerState } from '../editor/pointer'
import { runJob } from '../editor/runEdit'
import { toolSettingsState } from '../painting/toolSettings'
import { notify } from '../widgets/notify'
import { selectionSettingsState } from './selectionSettings'

export function selectionDestination(editor: Editor): Destination {
  const { allLayers } = editor.get(selectionSettingsState)
  const { closeTerrain } = editor.get(toolSettingsState)
  const { joinsSides } = editor.get(pointerState)
  return { target: editor.document.target, allLayers, closesTerrain: closeTerrain, joinsSides }
}

const unlessEmpty = (mask: Selection | null): Selection | null => (mask && !isGridEmpty(mask) ? mask : null)

/** An empty selection is none at all, or nothing could be painted. */
export function setSelection(editor: Editor, mask: Selection | null, documentId?: string): void {
  editor.documents.update({ selection: unlessEmpty(mask), selectedObjects: [] }, documentId)
}

export function runSelect(editor: Editor, start: (level: Level) => Job<Mask>): Promise<void> {
  return runJob(
    editor,
    'Select',
    (level) => start(cellLevel(editor, level)),
    (mask) => setSelection(editor, mask),
  )
}

/** The selections around each step that moved one, by the level that the step made. */
const carried = new WeakMap<Level, { readonly before: Mask | null; readonly after: Mask | null }>()

/** Nothing if all of the selection's tiles are in the level. A run of such moves is named after its first. */
export function overhangOf(label: string, placed: Placed, document: LevelDocument): Overhang | undefined {
  if (!placed.selection.floating?.outside) return undefined
  return { ...placed, label: document.overhang?.label ?? label, from: document.level }
}

/** Makes a move one undo step, or shows it as an overhang if it leaves tiles outside the level. */
export function commitPlaced(
  editor: Editor,
  label: string,
  placed: Placed,
  documentId = editor.document.id,
  travel?: Travel,
): void {
  const document = editor.documents.find(documentId)!
  const [level, { selection }] = [offGrid(placed.level), placed]
  const overhang = overhangOf(label, placed, document)
  editor.documents.update({ overhang, selectedObjects: [] }, documentId)
  if (overhang) {
    if (!document.overhang)
      notify('Part of the selection is outside the level. Nothing is cut off until you drop it.')
    return
  }
  if (level !== document.level) {
    carried.set(level, { before: document.selection, after: unlessEmpty(selection) })
  }
  editor.commit(label, level, documentId, travel)
  setSelection(editor, selection, documentId)
}

/** `start` is given the level as it is shown, with any overhang. */
export function runPlace(
  editor: Editor,
  label: string,
  start: (level: Level) => Job<Placed>,
  travel?: Travel,
): Promise<void> {
  return runJob(
    editor,
    label,
    (level) => start(editor.document.overhang?.level ?? cellLevel(editor, level)),
    (placed, documentId) => commitPlaced(editor, label, placed, documentId, travel),
  )
}

export function followSelection(editor: Editor): void {
  // Undo and redo take the selection along with the cells that it moved, unless it has been changed since.
  editor.watch(documentsState, ({ documents, activeId }, previous) => {
    const now = documents.find(({ id }) => id === activeId)
    const before = previous.documents.find(({ id }) => id === activeId)
    const was = before?.history
    if (before?.overhang && !now?.overhang && before.level !== now?.level)
      notify('The selection was partly outside the level, so it has been put back.')
    if (!now || was?.steps !== now.history.steps || was.index === now.history.index) return
    const undone = now.history.index < was.index
    const passed = was.steps.slice(
      Math.min(was.index, now.history.index) + 1,
      Math.max(was.index, now.history.index) + 1,
    )
    let { selection } = now
    for (const { level } of undone ? passed.toReversed() : passed) {
      const step = carried.get(level)
      if (step && selection === (undone ? step.after : step.before))
        selection = undone ? step.before : step.after
    }
    if (selection !== now.selection) editor.documents.update({ selection })
  })
}
