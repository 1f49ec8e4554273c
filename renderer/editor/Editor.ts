import { createStore, type StoreApi } from 'zustand'
import { followRules } from '../../shared/edit/rules/followRules'
import { finishJob } from '../../shared/job'
import type { Travel } from '../../shared/level/history'
import type { Level } from '../../shared/level/level'
import { offGrid } from '../../shared/level/ownGrid'
import { remember } from '../bridge/remember'
import { Commands } from './commands/Commands'
import type { EditorState } from './defineState'
import { Documents } from './documents/Documents'
import type { LevelDocument } from './documents/levelDocument'
import { tilesetEditsBetween } from './documents/sharedTilesets'
import { draftState, Gestures } from './Gestures'
import { OpenProject } from './project/OpenProject'
import type { RunningJob } from './runEdit'
import { Toolbox, type ToolGroups } from './Toolbox'

/** What tools, commands and panels are handed. All state hangs from it, so a test can make its own. */
export class Editor {
  readonly documents = new Documents(this)
  readonly project = new OpenProject(this)
  readonly gesture = new Gestures(this)
  readonly commands = new Commands(this)
  readonly tools: Toolbox
  /** An edit that is too long for one slice, and hasn't landed yet. There is one at a time. */
  job: RunningJob | null = null
  readonly #stores = new Map<object, unknown>()

  constructor(tools: ToolGroups) {
    this.tools = new Toolbox(this, tools)
  }

  /** The tab in front. */
  get document(): LevelDocument {
    return this.documents.active
  }

  get level(): Level {
    return this.document.level
  }

  /** What the panes show: the level, or a draft of it that a gesture or an overhanging selection makes. */
  get shownLevel(): Level {
    return offGrid(this.get(draftState).level ?? this.document.overhang?.level ?? this.level)
  }

  /** Makes a level one undo step, with its rule layers up to date, and passes on what it did to all that is shared. */
  commit(label: string, edited: Level, id = this.document.id, travel?: Travel): void {
    const document = this.documents.find(id)
    const ruled = document ? finishJob(followRules(document.level, offGrid(edited))) : edited
    const spread = document === this.document && !travel ? this.project.spreadEdit(ruled) : null
    if (spread && spread.size > 1) return void this.project.commit(label, this.project.value!, spread)
    const level = spread?.get(document!.levelId!) ?? ruled
    const tilesetEdits = document && tilesetEditsBetween(document.level, level, this.documents.state)
    const step = { level, label, travel, tilesetEdits }
    if (document) this.project.steps.takeIn(document, step)
    this.documents.commitStep(step, id)
  }

  edit(label: string, edit: (level: Level) => Level): void {
    this.commit(label, edit(this.level))
  }

  store<T extends object>(state: EditorState<T>): StoreApi<T> {
    if (this.#stores.has(state)) return this.#stores.get(state) as StoreApi<T>
    const store = createStore(() => state.initial())
    this.#stores.set(state, store)
    if (state.remembered) remember(store, state.remembered)
    return store
  }

  get<T extends object>(state: EditorState<T>): T {
    return this.store(state).getState()
  }

  set<T extends object>(
    state: EditorState<T>,
    changes: NoInfer<Partial<T> | ((now: T) => Partial<T>)>,
  ): void {
    this.store(state).setState(changes)
  }

  /** Gives the way to stop. */
  watch<T extends object>(
    state: Pick<EditorState<T>, 'initial'>,
    listener: (now: T, before: T) => void,
  ): () => void {
    return this.store(state).subscribe(listener)
  }
}
