import { basename } from 'pathe'
import type { Size } from '../../../shared/level/geometry'
import {
  goToStep,
  presentLevel,
  pushStep,
  startHistory,
  stepsBetween,
  type Step,
  type TilesetEdit,
} from '../../../shared/level/history'
import type { Level } from '../../../shared/level/level'
import { leaveField } from '../../widgets/focus'
import { notify } from '../../widgets/notify'
import { defineState } from '../defineState'
import type { Editor } from '../Editor'
import type { LevelDocument, LevelFile } from './levelDocument'
import { defaultTarget, hasUnsavedWork, reconcile } from './reconcile'
import { documentsFor, withSharedTilesets, type SharedTilesets } from './sharedTilesets'
import { reversed, withEdit, withoutEditsBy, type TilesetDocument } from './tilesetDocument'

interface OpenDocuments extends SharedTilesets {
  /** Never empty once the editor has started. */
  readonly documents: readonly LevelDocument[]
  readonly activeId: string
}

export const documentsState = defineState<OpenDocuments>(() => ({
  documents: [],
  activeId: '',
  tilesets: new Map(),
  imageSizes: new Map(),
}))

type DocumentChanges = Partial<Omit<LevelDocument, 'id' | 'level' | 'isUnsaved'>>

/** The open levels, each with its history, and the tileset files that they share. */
export class Documents {
  constructor(private readonly editor: Editor) {}

  get state(): OpenDocuments {
    return this.editor.get(documentsState)
  }

  get active(): LevelDocument {
    return this.find(this.state.activeId)!
  }

  find(id: string): LevelDocument | undefined {
    return this.state.documents.find((document) => document.id === id)
  }

  /** Every change goes through here, which keeps each tab's `level` and `isUnsaved` true. */
  #change(changes: Partial<OpenDocuments>): void {
    const before = this.state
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
    this.editor.set(documentsState, { ...state, documents })
  }

  #documentsWith(changes: DocumentChanges, id: string): LevelDocument[] {
    const numbering = changes.saved && { savedTilesets: changes.saved.tilesets }
    const { documents } = this.state
    return documents.map((document) =>
      document.id === id ? { ...document, ...numbering, ...changes } : document,
    )
  }

  update(changes: DocumentChanges, id = this.active.id): void {
    this.#change({ documents: this.#documentsWith(changes, id) })
  }

  findTileset(path: string | undefined): TilesetDocument | undefined {
    return path === undefined ? undefined : this.state.tilesets.get(path)
  }

  setTileset(document: TilesetDocument): void {
    this.#change({ tilesets: new Map(this.state.tilesets).set(document.path, document) })
  }

  setImageSizes(imageSizes: ReadonlyMap<string, Size>): void {
    this.#change({ imageSizes })
  }

  /** Another version of an open level, with the tilesets that it shares as they are now. */
  withCurrentTilesets(level: Level): Level {
    return withSharedTilesets(level, this.state)
  }

  #tilesetsAfter(edits: readonly TilesetEdit[], by: string): OpenDocuments['tilesets'] {
    if (edits.length === 0) return this.state.tilesets
    const tilesets = new Map(this.state.tilesets)
    for (const edit of edits) {
      const { document, isWhole } = withEdit(tilesets.get(edit.path)!, edit, by)
      tilesets.set(edit.path, document)
      if (!isWhole)
        notify(`That part of ${basename(edit.path)} has been changed elsewhere since, so it stays as it is`)
    }
    return tilesets
  }

  /** Opens a level in a new tab and gives its id. */
  add(level: Level, file: LevelFile | null, saved: Level | null = level): string {
    leaveField()
    this.editor.gesture.cancel()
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
    this.#change({ documents: [...this.state.documents, document], activeId: document.id })
    return document.id
  }

  activate(id: string): void {
    leaveField()
    this.editor.gesture.cancel()
    this.editor.set(documentsState, { activeId: id })
  }

  /** Closes a tab without asking, and drops its unsaved edits to shared tilesets. The last one stays: add another first. */
  remove(id: string): void {
    if (id === this.state.activeId) leaveField()
    const { documents, activeId, tilesets } = this.state
    const index = documents.findIndex((document) => document.id === id)
    if (index < 0 || documents.length === 1) return
    if (id === activeId) this.editor.gesture.cancel()
    const rest = documents.toSpliced(index, 1)
    const lists = new Set(rest.flatMap(({ history }) => history.steps.map(({ level }) => level.tilesets)))
    const used = new Set([...lists].flatMap((list) => list.map(({ file }) => file)))
    const remaining = [...tilesets.values()].filter(({ path }) => used.has(path))
    this.#change({
      tilesets: new Map(remaining.map((tileset) => [tileset.path, withoutEditsBy(tileset, id)])),
      documents: rest,
      activeId: id === activeId ? (rest[index] ?? rest.at(-1)!).id : activeId,
    })
  }

  /** Adds an undo step. A gesture under way is abandoned, since it began from the level before. */
  commitStep(step: Step, id: string): void {
    const document = this.find(id)
    if (document && step.level !== document.level) {
      const history = pushStep(document.history, step)
      this.#change({
        documents: this.#documentsWith({ history }, id),
        tilesets: this.#tilesetsAfter(step.tilesetEdits ?? [], id),
      })
    }
    if (id === this.active.id) this.editor.gesture.cancel()
  }

  goToStep(index: number): void {
    this.editor.gesture.cancel()
    const { id, history: before, file, fileSteps } = this.active
    const history = goToStep(before, index)
    const { steps, isUndo } = stepsBetween(before, history)
    const edits = steps.flatMap(({ tilesetEdits = [] }) =>
      isUndo ? tilesetEdits.map(reversed) : tilesetEdits,
    )
    const formats = steps
      .flatMap((crossed) => fileSteps.find(({ step }) => step === crossed)?.formats ?? [])
      .at(-1)
    const format = isUndo ? formats?.before : formats?.after
    this.#change({
      documents: this.#documentsWith({ history, file: file && format ? { ...file, format } : file }, id),
      tilesets: this.#tilesetsAfter(edits, id),
    })
  }

  /** During a gesture, undo only abandons it. */
  undo(): void {
    if (!this.editor.gesture.cancel()) this.goToStep(this.active.history.index - 1)
  }

  redo(): void {
    this.goToStep(this.active.history.index + 1)
  }
}
