import { create } from 'zustand'
import { goToStep, presentLevel, pushStep, startHistory, type Travel } from '../../shared/level/history'
import { findLayer, layersOfType } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import { leaveField } from '../widgets/focus'
import { cancelGesture, useDraft } from './gesture'
import type { LevelDocument, LevelFile, PaintTarget } from './levelDocument'

interface Documents {
  /** Never empty once the editor has started. */
  readonly documents: readonly LevelDocument[]
  readonly activeId: string
}

export const useDocuments = create<Documents>(() => ({ documents: [], activeId: '' }))

const activeIn = ({ documents, activeId }: Documents): LevelDocument =>
  documents.find(({ id }) => id === activeId)!

export function activeDocument(): LevelDocument {
  return activeIn(useDocuments.getState())
}

export function findDocument(id: string): LevelDocument | undefined {
  return useDocuments.getState().documents.find((document) => document.id === id)
}

export function currentLevel(): Level {
  return presentLevel(activeDocument().history)
}

/** What the panes show: the current level, or a draft of it that a gesture or an overhanging selection makes. */
export function shownLevel(): Level {
  return useDraft.getState().level ?? activeDocument().overhang?.level ?? currentLevel()
}

export function useActiveDocument<T>(select: (document: LevelDocument) => T): T {
  return useDocuments((state) => select(activeIn(state)))
}

export function useLevel<T>(select: (level: Level) => T): T {
  return useActiveDocument(({ history }) => select(presentLevel(history)))
}

export function hasAutoLayers(level: Level): boolean {
  return layersOfType(level, 'tiles').some(({ layer }) => layer.auto)
}

function defaultTarget(level: Level): PaintTarget {
  return hasAutoLayers(level)
    ? 'auto'
    : (layersOfType(level, 'tiles').findLast(({ visible }) => visible)?.layer.id ?? 'auto')
}

/** Drops what points at something that an edit or an undo has taken away. */
function reconcile(document: LevelDocument): LevelDocument {
  const level = presentLevel(document.history)
  const { target, selection, selectedObjects } = document
  const objectIds = new Set(
    selectedObjects.length > 0
      ? layersOfType(level, 'objects').flatMap(({ layer }) => layer.objects.map(({ id }) => id))
      : [],
  )
  const remaining = selectedObjects.filter((id) => objectIds.has(id))
  return {
    ...document,
    target: target !== 'auto' && findLayer(level, target) ? target : defaultTarget(level),
    selection: selection?.width === level.width && selection.height === level.height ? selection : null,
    overhang: document.overhang?.from === level ? document.overhang : undefined,
    selectedObjects: remaining.length === selectedObjects.length ? selectedObjects : remaining,
  }
}

export function updateDocument(changes: Partial<LevelDocument>, id = activeDocument().id): void {
  useDocuments.setState(({ documents }) => ({
    documents: documents.map((document) =>
      document.id === id ? reconcile({ ...document, ...changes }) : document,
    ),
  }))
}

/** Opens a level in a new tab and gives its id. */
export function addDocument(level: Level, file: LevelFile | null, saved: Level | null = level): string {
  leaveField()
  cancelGesture()
  const document: LevelDocument = {
    id: crypto.randomUUID(),
    history: startHistory(level, file ? 'Open' : 'New level'),
    saved,
    file,
    target: defaultTarget(level),
    selection: null,
    selectedObjects: [],
  }
  useDocuments.setState(({ documents }) => ({ documents: [...documents, document], activeId: document.id }))
  return document.id
}

export function activateDocument(id: string): void {
  leaveField()
  cancelGesture()
  useDocuments.setState({ activeId: id })
}

/** Closes a tab without asking. The last one stays: add another first. */
export function removeDocument(id: string): void {
  if (id === useDocuments.getState().activeId) leaveField()
  const { documents, activeId } = useDocuments.getState()
  const index = documents.findIndex((document) => document.id === id)
  if (index < 0 || documents.length === 1) return
  if (id === activeId) cancelGesture()
  const rest = documents.toSpliced(index, 1)
  useDocuments.setState({
    documents: rest,
    activeId: id === activeId ? (rest[index] ?? rest.at(-1)!).id : activeId,
  })
}

/** Makes `level` one undo step. A gesture under way is abandoned, since it began from the level before. */
export function commitLevel(label: string, level: Level, id = activeDocument().id, travel?: Travel): void {
  const document = findDocument(id)
  if (document) updateDocument({ history: pushStep(document.history, { level, label, travel }) }, id)
  if (id === activeDocument().id) cancelGesture()
}

export function editLevel(label: string, edit: (level: Level) => Level): void {
  commitLevel(label, edit(currentLevel()))
}

export function goToHistoryStep(index: number): void {
  cancelGesture()
  updateDocument({ history: goToStep(activeDocument().history, index) })
}

/** During a gesture, undo only abandons it. */
export function undo(): void {
  if (!cancelGesture()) goToHistoryStep(activeDocument().history.index - 1)
}

export function redo(): void {
  goToHistoryStep(activeDocument().history.index + 1)
}
