import { basename } from 'pathe'
import { createLevel } from '../../../shared/level/createLevel'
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
import { mapSame } from '../../../shared/plainValues'
import { findEntry } from '../../../shared/project/project'
import { leaveField } from '../../widgets/focus'
import { notify } from '../../widgets/notify'
import { defineState } from '../defineState'
import type { Editor } from '../Editor'
import { projectState } from '../project/projectDocument'
import type { LevelDocument, LevelFile } from './levelDocument'
import { defaultTarget, hasUnsavedWork, reconcile } from './reconcile'
import { documentsFor, withSharedTilesets, type SharedTilesets } from './sharedTilesets'
import { reversed, withEdit, withoutEditsBy, type TilesetDocument } from './tilesetDocument'

interface OpenDocuments extends SharedTilesets {
  /** Never empty once the editor has started. */
  readonly documents: readonly LevelDocument[]
  /** A project's levels that have no tab, but have been edited or have no file. They are saved and recovered alike. */
  readonly parked: readonly LevelDocument[]
  readonly activeId: string
}

export const documentsState = defineState<OpenDocuments>(() => ({
  documents: [],
  parked: [],
  activeId: '',
  tilesets: new Map(),
  imageSizes: new Map(),
}))

export function allDocuments({
  documents,
  parked,
}: Pick<OpenDocuments, 'documents' | 'parked'>): readonly LevelDocument[] {
  return parked.length === 0 ? documents : [...documents, ...parked]
}

const BLANK_SIZE = { width: 32, height: 24 }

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

  get all(): readonly LevelDocument[] {
    return allDocuments(this.state)
  }

  find(id: string): LevelDocument | undefined {
    const isIt = (document: LevelDocument): boolean => document.id === id
    return this.state.documents.find(isIt) ?? this.state.parked.find(isIt)
  }

  /** The document of one of the project's levels. */
  ofLevel(levelId: string): LevelDocument | undefined {
    return this.all.find((document) => document.levelId === levelId)
  }

  #inProject(level: Level, levelId: string | undefined): Level {
    const { document, follower } = this.editor.project
    return document && levelId !== undefined ? follower.follow(document, levelId, level) : level
  }

  #withTilesets(followed: Level, levelId: string | undefined, shared: SharedTilesets): Level {
    const { document, follower } = this.editor.project
    const level = withSharedTilesets(followed, shared)
    if (document && levelId !== undefined) follower.markAsFollowing(document, levelId, level)
    return level
  }

  /** Every change goes through here, which keeps each document's `level` and `isUnsaved` true. */
  #change(changes: Partial<OpenDocuments>): void {
    const before = new Set(this.all)
    const changed = { ...this.state, ...changes }
    const levels = new Map(
      allDocuments(changed).map((each) => [each, this.#inProject(presentLevel(each.history), each.levelId)]),
    )
    const state = { ...changed, tilesets: documentsFor([...levels.values()], changed) }
    const settled = (document: LevelDocument): LevelDocument => {
      const level = this.#withTilesets(levels.get(document)!, document.levelId, state)
      const isUnsaved = hasUnsavedWork(document, level, state)
      const isAsBefore = before.has(document) && level === document.level && isUnsaved === document.isUnsaved
      return isAsBefore ? document : reconcile({ ...document, level, isUnsaved })
    }
    this.editor.set(documentsState, {
      ...state,
      documents: state.documents.map(settled),
      parked: mapSame(state.parked, settled),
    })
  }

  #documentsWith(changes: DocumentChanges, id: string): Pick<OpenDocuments, 'documents' | 'parked'> {
    const numbering = changes.saved && { savedTilesets: changes.saved.tilesets }
    const change = (document: LevelDocument): LevelDocument =>
      document.id === id ? { ...document, ...numbering, ...changes } : document
    return { documents: this.state.documents.map(change), parked: mapSame(this.state.parked, change) }
  }

  update(changes: DocumentChanges, id = this.active.id): void {
    this.#change(this.#documentsWith(changes, id))
  }

  /** Call when the project has changed. A level that has left it is kept for undo, without a tab unless it came with one. */
  followProject(): void {
    const project = this.editor.project.value!
    for (const { id, levelId, joinsAs, file } of this.state.documents) {
      const entry = findEntry(project, levelId ?? joinsAs ?? '')
      if (levelId === undefined) {
        if (entry && entry.file === file?.path && !this.ofLevel(entry.id))
          this.editor.project.adopt(id, entry.id)
      } else if (!entry && joinsAs !== undefined) this.update({ levelId: undefined }, id)
      else if (!entry) this.park(id)
    }
    const { level } = this.find(this.state.activeId) ?? {}
    this.#change({})
    if (level && level !== this.active.level) this.editor.gesture.cancel()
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

  /** Another version of a level, with its tilesets, and all that its project shares, as they are now. */
  current(level: Level, levelId: string | undefined): Level {
    return this.#withTilesets(this.#inProject(level, levelId), levelId, this.state)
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

  #create(level: Level, file: LevelFile | null, saved: Level | null, levelId?: string): LevelDocument {
    const { document, follower } = this.editor.project
    if (document && levelId !== undefined && saved) follower.markAsRead(document, levelId, saved)
    return {
      id: crypto.randomUUID(),
      levelId,
      history: startHistory(level, file || (saved && levelId) ? 'Open' : 'New level'),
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
  }

  /** Opens a level in a new tab and gives its id. A file that the project lists opens as that level. */
  add(level: Level, file: LevelFile | null, saved: Level | null = level): string {
    this.editor.set(projectState, { isInFront: false })
    return this.#addTab(level, file, saved)
  }

  #addTab(level: Level, file: LevelFile | null, saved: Level | null = level): string {
    leaveField()
    this.editor.gesture.cancel()
    const entry = file && this.editor.project.value?.levels.find((each) => each.file === file.path)
    const document = this.#create(level, file, saved, entry?.id)
    this.#change({ documents: [...this.state.documents, document], activeId: document.id })
    return document.id
  }

  /** Gives one of the project's levels a document without a tab, and gives its id. */
  addParked(levelId: string, level: Level, file: LevelFile | null, saved: Level | null = level): string {
    // When Belfry starts on a project there is no tab yet, and all that follows the documents needs one.
    if (this.state.documents.length === 0) this.add(createLevel(BLANK_SIZE), null)
    const document = this.#create(level, file, saved, levelId)
    this.#change({ parked: [...this.state.parked, document] })
    return document.id
  }

  /** A parked document gets a tab, and stands on its own if its level has left the project. */
  activate(id: string): void {
    leaveField()
    this.editor.gesture.cancel()
    const { documents, parked } = this.state
    const woken = parked.find((document) => document.id === id)
    const moved = woken && {
      documents: [...documents, woken],
      parked: parked.filter((other) => other !== woken),
    }
    this.editor.set(documentsState, { ...moved, activeId: id })
    const levelId = woken?.levelId
    if (levelId !== undefined && !findEntry(this.editor.project.value!, levelId))
      this.update({ levelId: undefined, joinsAs: levelId }, id)
  }

  /** The last tab gives way to a blank level. */
  #withoutTab(id: string): Pick<OpenDocuments, 'documents' | 'activeId'> {
    if (id === this.state.activeId) leaveField()
    const index = this.state.documents.findIndex((document) => document.id === id)
    if (index >= 0 && this.state.documents.length === 1) this.#addTab(createLevel(BLANK_SIZE), null)
    if (id === this.state.activeId) this.editor.gesture.cancel()
    const { activeId } = this.state
    const documents = this.state.documents.filter((document) => document.id !== id)
    return { documents, activeId: id === activeId ? (documents[index] ?? documents.at(-1)!).id : activeId }
  }

  /** Takes away a tab, and keeps its document. */
  park(id: string): void {
    const rest = this.#withoutTab(id)
    const document = this.state.documents.find((each) => each.id === id)
    if (document) this.#change({ ...rest, parked: [...this.state.parked, document] })
  }

  /** Closes a document without asking, and drops its unsaved edits to shared tilesets. */
  remove(id: string): void {
    const rest = {
      ...this.#withoutTab(id),
      parked: this.state.parked.filter((document) => document.id !== id),
    }
    const lists = new Set(
      allDocuments(rest).flatMap(({ history, level }) => [
        level.tilesets,
        ...history.steps.map((step) => step.level.tilesets),
      ]),
    )
    const used = new Set([...lists].flatMap((list) => list.map(({ file }) => file)))
    const remaining = [...this.state.tilesets.values()].filter(({ path }) => used.has(path))
    this.#change({
      ...rest,
      tilesets: new Map(remaining.map((tileset) => [tileset.path, withoutEditsBy(tileset, id)])),
    })
  }

  /** Adds an undo step. A gesture under way is abandoned, since it began from the level before. */
  commitStep(step: Step, id: string): void {
    const document = this.find(id)
    if (document && step.level !== document.level) {
      const history = pushStep(document.history, step)
      this.#change({
        ...this.#documentsWith({ history }, id),
        tilesets: this.#tilesetsAfter(step.tilesetEdits ?? [], id),
      })
    }
    if (id === this.state.activeId) this.editor.gesture.cancel()
  }

  /** What the steps did to the project is undone or done again too. */
  goToStep(index: number): void {
    const document = this.active
    const { steps, isUndo } = stepsBetween(document.history, goToStep(document.history, index))
    this.moveToStep(index, document.id)
    this.editor.project.steps.followCrossing(document, steps, isUndo)
  }

  moveToStep(index: number, id: string): void {
    if (id === this.state.activeId) this.editor.gesture.cancel()
    const { history: before, file, fileSteps } = this.find(id)!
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
      ...this.#documentsWith({ history, file: file && format ? { ...file, format } : file }, id),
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
