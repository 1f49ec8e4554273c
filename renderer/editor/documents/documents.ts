import { basename } from 'pathe'
import { create } from 'zustand'
import { isTiledFormat } from '../../../shared/formats/formats'
import type { Size } from '../../../shared/level/geometry'
import {
  goToStep,
  presentLevel,
  pushStep,
  startHistory,
  stepsBetween,
  type Step,
  type TilesetEdit,
  type Travel,
} from '../../../shared/level/history'
import { findLayer, layersOfType } from '../../../shared/level/layerTree'
import type { Level } from '../../../shared/level/level'
import { leaveField } from '../../widgets/focus'
import { notify } from '../../widgets/notify'
import { cancelGesture, useDraft } from '../gesture'
import type { LevelDocument, LevelFile, PaintTarget } from './levelDocument'
import { documentsFor, tilesetEditsBetween, withSharedTilesets, type SharedTilesets } from './sharedTilesets'
import { reversed, withEdit, withoutEditsBy, type TilesetDocument } from './tilesetDocument'

interface Documents extends SharedTilesets {
  /** Never empty once the editor has started. */
  readonly documents: readonly LevelDocument[]
  readonly activeId: string
}

export const useDocuments = create<Documents>(() => ({
  documents: [],
  activeId: '',
  tilesets: new Map(),
  imageSizes: new Map(),
}))

const activeIn = ({ documents, activeId }: Documents): LevelDocument =>
  documents.find(({ id }) => id === activeId)!

export function activeDocument(): LevelDocument {
  return activeIn(useDocuments.getState())
}

export function findDocument(id: string): LevelDocument | undefined {
  return useDocuments.getState().documents.find((document) => document.id === id)
}

export function currentLevel(): Level {
  return activeDocument().level
}

/** What the panes show: the current level, or a draft of it that a gesture or an overhanging selection makes. */
export function shownLevel(): Level {
  return useDraft.getState().level ?? activeDocument().overhang?.level ?? currentLevel()
}

export function useActiveDocument<T>(select: (document: LevelDocument) => T): T {
  return useDocuments((state) => select(activeIn(state)))
}

export function useLevel<T>(select: (level: Level) => T): T {
  return useActiveDocument(({ level }) => select(level))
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
  const { level, target, selection, selectedObjects } = document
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

function hasUnsavedWork(document: LevelDocument, level: Level, { tilesets }: SharedTilesets): boolean {
  const { id, history, saved, savedTilesets, file } = document
  if (presentLevel(history) !== saved) return true
  if (level.tilesets.some(({ file: path }) => path && tilesets.get(path)?.edits.some(({ by }) => by === id)))
    return true
  if (!file || !isTiledFormat(file.format) || level.tilesets === savedTilesets) return false
  const columns = new Map(savedTilesets.map(({ slot, sheet }) => [slot, sheet?.columns]))
  return level.tilesets.some(({ slot, sheet }) => columns.get(slot) && columns.get(slot) !== sheet?.columns)
}

/** Every change goes through here, which keeps each tab's `level` and `isUnsaved` true. */
function change(changes: Partial<Documents>): void {
  const before = useDocuments.getState()
  const changed = { ...before, ...changes }
  const levels = changed.documents.map(({ history }) => presentLevel(history))
  const state = { ...changed, tilesets: documentsFor(levels, changed) }
  const documents = state.documents.map((document, i) => {
    const level = withSharedTilesets(levels[i]!, state)
    const isUnsaved = hasUnsavedWork(document, level, state)
    const isAsBefore =
      before.documents.includes(document) && level === document.level && isUnsaved === document.isUnsaved
    return isAsBefore ? document : reconcile({ ...document, level, isUnsaved })
  })
  useDocuments.setState({ ...state, documents })
}

type DocumentChanges = Partial<Omit<LevelDocument, 'id' | 'level' | 'isUnsaved'>>

function documentsWith(changes: DocumentChanges, id: string): LevelDocument[] {
  const numbering = changes.saved && { savedTilesets: changes.saved.tilesets }
  const { documents } = useDocuments.getState()
  return documents.map((document) =>
    document.id === id ? { ...document, ...numbering, ...changes } : document,
  )
}

export function updateDocument(changes: DocumentChanges, id = activeDocument().id): void {
  change({ documents: documentsWith(changes, id) })
}

export function findTilesetDocument(path: string | undefined): TilesetDocument | undefined {
  return path === undefined ? undefined : useDocuments.getState().tilesets.get(path)
}

export function setTilesetDocument(document: TilesetDocument): void {
  change({ tilesets: new Map(useDocuments.getState().tilesets).set(document.path, document) })
}

export function setImageSizes(imageSizes: ReadonlyMap<string, Size>): void {
  change({ imageSizes })
}

/** Another version of an open level, with the tilesets that it shares as they are now. */
export function withCurrentTilesets(level: Level): Level {
  return withSharedTilesets(level, useDocuments.getState())
}

function tilesetsAfter(edits: readonly TilesetEdit[], by: string): Documents['tilesets'] {
  if (edits.length === 0) return useDocuments.getState().tilesets
  const tilesets = new Map(useDocuments.getState().tilesets)
  for (const edit of edits) {
    const { document, isWhole } = withEdit(tilesets.get(edit.path)!, edit, by)
    tilesets.set(edit.path, document)
    if (!isWhole)
      notify(`That part of ${basename(edit.path)} has been changed elsewhere since, so it stays as it is`)
  }
  return tilesets
}

/** Opens a level in a new tab and gives its id. */
export function addDocument(level: Level, file: LevelFile | null, saved: Level | null = level): string {
  leaveField()
  cancelGesture()
  const document: LevelDocument = {
    id: crypto.randomUUID(),
    history: startHistory(level, file ? 'Open' : 'New level'),
    level,
    saved,
    savedTilesets: (saved ?? level).tilesets,
    isUnsaved: false,
    file,
    fileSteps: [],
    target: defaultTarget(level),
    selection: null,
    selectedObjects: [],
  }
  change({ documents: [...useDocuments.getState().documents, document], activeId: document.id })
  return document.id
}

export function activateDocument(id: string): void {
  leaveField()
  cancelGesture()
  useDocuments.setState({ activeId: id })
}

/** Closes a tab without asking, and drops its unsaved edits to shared tilesets. The last one stays: add another first. */
export function removeDocument(id: string): void {
  if (id === useDocuments.getState().activeId) leaveField()
  const { documents, activeId, tilesets } = useDocuments.getState()
  const index = documents.findIndex((document) => document.id === id)
  if (index < 0 || documents.length === 1) return
  if (id === activeId) cancelGesture()
  const rest = documents.toSpliced(index, 1)
  const lists = new Set(rest.flatMap(({ history }) => history.steps.map(({ level }) => level.tilesets)))
  const used = new Set([...lists].flatMap((list) => list.map(({ file }) => file)))
  const remaining = [...tilesets.values()].filter(({ path }) => used.has(path))
  change({
    tilesets: new Map(remaining.map((tileset) => [tileset.path, withoutEditsBy(tileset, id)])),
    documents: rest,
    activeId: id === activeId ? (rest[index] ?? rest.at(-1)!).id : activeId,
  })
}

/** Adds an undo step. A gesture under way is abandoned, since it began from the level before. */
export function commitStep(step: Step, id: string): void {
  const document = findDocument(id)
  if (document && step.level !== document.level) {
    const history = pushStep(document.history, step)
    change({
      documents: documentsWith({ history }, id),
      tilesets: tilesetsAfter(step.tilesetEdits ?? [], id),
    })
  }
  if (id === activeDocument().id) cancelGesture()
}

/** Makes `level` one undo step, and passes what it did to shared tilesets on to their documents. */
export function commitLevel(label: string, level: Level, id = activeDocument().id, travel?: Travel): void {
  const document = findDocument(id)
  const tilesetEdits = document && tilesetEditsBetween(document.level, level, useDocuments.getState())
  commitStep({ level, label, travel, tilesetEdits }, id)
}

export function editLevel(label: string, edit: (level: Level) => Level): void {
  commitLevel(label, edit(currentLevel()))
}

export function goToHistoryStep(index: number): void {
  cancelGesture()
  const { id, history: before, file, fileSteps } = activeDocument()
  const history = goToStep(before, index)
  const { steps, isUndo } = stepsBetween(before, history)
  const edits = steps.flatMap(({ tilesetEdits = [] }) => (isUndo ? tilesetEdits.map(reversed) : tilesetEdits))
  const formats = steps
    .flatMap((crossed) => fileSteps.find(({ step }) => step === crossed)?.formats ?? [])
    .at(-1)
  const format = isUndo ? formats?.before : formats?.after
  change({
    documents: documentsWith({ history, file: file && format ? { ...file, format } : file }, id),
    tilesets: tilesetsAfter(edits, id),
  })
}

/** During a gesture, undo only abandons it. */
export function undo(): void {
  if (!cancelGesture()) goToHistoryStep(activeDocument().history.index - 1)
}

export function redo(): void {
  goToHistoryStep(activeDocument().history.index + 1)
}
