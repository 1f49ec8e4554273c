import { isGridEmpty } from '../../../shared/edit/buildGrid'
import type { Placed } from '../../../shared/edit/clip'
import type { Job } from '../../../shared/edit/job'
import type { Destination } from '../../../shared/edit/layInks'
import type { Mask } from '../../../shared/edit/mask'
import type { Level } from '../../../shared/level/level'
import {
  activeDocument,
  commitLevel,
  findDocument,
  updateDocument,
  useDocuments,
} from '../../state/documents'
import { usePointer } from '../../state/pointer'
import { runJob } from '../runEdit'
import { useToolSettings } from '../toolSettings'

export function selectionDestination(): Destination {
  const { allLayers, mendTerrain } = useToolSettings.getState()
  const { joinsSides } = usePointer.getState()
  return { target: activeDocument().target, allLayers, mendsTerrain: mendTerrain, joinsSides }
}

const unlessEmpty = (mask: Mask | null): Mask | null => (mask && !isGridEmpty(mask) ? mask : null)

/** An empty selection is none at all, or nothing could be painted. */
export function setSelection(mask: Mask | null, documentId?: string): void {
  updateDocument({ selection: unlessEmpty(mask), selectedObjects: [] }, documentId)
}

export function runSelect(start: (level: Level) => Job<Mask>): Promise<void> {
  return runJob('Select', start, setSelection)
}

/** The selections around each step that moved one, by the level that the step made. */
const carried = new WeakMap<Level, { readonly before: Mask | null; readonly after: Mask | null }>()

export function commitPlaced(
  label: string,
  { level, selection }: Placed,
  documentId = activeDocument().id,
): void {
  const document = findDocument(documentId)!
  if (level !== document.level) {
    carried.set(level, { before: document.selection, after: unlessEmpty(selection) })
  }
  commitLevel(label, level, documentId)
  setSelection(selection, documentId)
}

export function runPlace(label: string, start: (level: Level) => Job<Placed>): Promise<void> {
  return runJob(label, start, (placed, documentId) => commitPlaced(label, placed, documentId))
}

// Undo and redo take the selection along with the cells that it moved, unless it has been changed since.
useDocuments.subscribe(({ documents, activeId }, previous) => {
  const now = documents.find(({ id }) => id === activeId)
  const was = previous.documents.find(({ id }) => id === activeId)?.history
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
  if (selection !== now.selection) updateDocument({ selection })
})
