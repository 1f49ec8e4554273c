import { changeEntries } from '../../../shared/edit/project/entries'
import { additionsBetween, changesLevels } from '../../../shared/edit/project/sweeps'
import { followRules } from '../../../shared/edit/rules/followRules'
import { InputError } from '../../../shared/InputError'
import { finishJob } from '../../../shared/job'
import type { Level } from '../../../shared/level/level'
import { sameContent } from '../../../shared/merge/sameContent'
import { defined, sameJson, withParts } from '../../../shared/plainValues'
import { measuresOf, withMeasures } from '../../../shared/project/createProject'
import { findEntry, type LevelEntry, type LevelSource, type Project } from '../../../shared/project/project'
import type { LevelDocument } from '../documents/levelDocument'
import type { SharedTilesets } from '../documents/sharedTilesets'
import type { Editor } from '../Editor'
import { ClosedLevels } from './ClosedLevels'
import { Follower } from './Follower'
import {
  formatOfProject,
  presentProject,
  projectState,
  sweptCountOf,
  type LevelEdit,
  type LevelFacts,
  type ProjectDocument,
  type ProjectOnDisk,
  type ReadLevel,
} from './projectDocument'
import { ProjectSteps } from './ProjectSteps'
import { withSharedEdits } from './withLevelEdit'

type Changes = Partial<Omit<ProjectDocument, 'id' | 'project' | 'file' | 'isUnsaved'>>

const NO_LEVELS: ReadonlyMap<string, Level> = new Map()

const withFacts = (entry: LevelEntry, facts: LevelFacts | undefined): LevelEntry =>
  facts ? withParts(withMeasures(entry, facts), defined({ file: facts.file })) : entry

/** The project that is open, if any. A level of it has a document while it has a tab or has been edited. */
export class OpenProject {
  follower = new Follower()
  readonly steps: ProjectSteps
  /** What an edit of the level in front comes to, by level id, if it reaches across that level's edges. */
  spreadEdit: (edited: Level) => ReadonlyMap<string, Level> | null = () => null
  #closed = new ClosedLevels()
  readonly #listeners = new Set<(id: string) => void>()
  readonly #readListeners: ((id: string, stored: Level) => void)[] = []

  constructor(private readonly editor: Editor) {
    this.steps = new ProjectSteps(editor)
  }

  get document(): ProjectDocument | null {
    return this.editor.get(projectState).document
  }

  get value(): Project | null {
    return this.document?.project ?? null
  }

  /** The project and its levels as they are now. There must be one. */
  get source(): LevelSource {
    return { project: this.value!, readLevel: (id) => this.load(id) }
  }

  /** Any project that was open must have been closed. */
  open(project: Project, disk: ProjectOnDisk | null, saved: Project | null = project): void {
    this.follower = new Follower()
    this.#closed = new ClosedLevels()
    const document: ProjectDocument = {
      id: crypto.randomUUID(),
      project,
      history: { steps: [{ label: disk ? 'Open' : 'New project', project }], index: 0 },
      saved,
      disk,
      file: disk?.file ?? null,
      isUnsaved: saved !== project,
      facts: new Map(),
      sweeps: [],
      sweptOnDisk: { all: 0, levels: new Map() },
      faults: new Map(),
      doomed: new Set(),
      theirSteps: [],
    }
    this.editor.set(projectState, { document })
  }

  /** Asks nothing, and drops its levels' documents. */
  close(): void {
    const { documents } = this.editor
    for (const { id, levelId } of documents.all) if (levelId !== undefined) documents.remove(id)
    this.#closed = new ClosedLevels()
    this.editor.set(projectState, { document: null, isInFront: false })
  }

  #hasUnsavedWork(document: ProjectDocument): boolean {
    const { project, saved, disk, sweeps, sweptOnDisk } = document
    return (
      presentProject(document) !== saved ||
      changesLevels(sweeps.slice(sweptOnDisk.all)) ||
      (!!disk && project.levels.some(({ id, file }) => findEntry(disk.project, id)?.file !== file)) ||
      this.editor.documents.state.parked.some(
        ({ isUnsaved, levelId }) => isUnsaved && findEntry(project, levelId!),
      )
    )
  }

  /** Every change goes through here, which keeps `project`, `isUnsaved` and the levels' documents true. */
  update(changes: Changes): void {
    const before = this.document
    if (!before) return
    const changed = { ...before, ...changes }
    const { facts, disk } = changed
    const isSame = presentProject(changed) === presentProject(before) && facts === before.facts
    const project = isSame
      ? before.project
      : changeEntries(presentProject(changed), (entry) => withFacts(entry, facts.get(entry.id)))
    const fitted = { ...changed, project, file: disk?.file ?? null }
    const isUnsaved = this.#hasUnsavedWork(fitted)
    if (Object.keys(changes).length === 0 && isUnsaved === before.isUnsaved) return
    this.editor.set(projectState, { document: { ...fitted, isUnsaved } })
    const sharesOther = project.template !== before.project.template || fitted.sweeps !== before.sweeps
    if (sharesOther || project !== before.project) this.editor.documents.followProject()
    if (sharesOther)
      for (const { id } of project.levels) if (!this.editor.documents.ofLevel(id)) this.#tell(id)
  }

  #noteFacts(levels: readonly Pick<LevelDocument, 'levelId' | 'level' | 'file'>[]): Changes {
    const { project, facts } = this.document!
    const news = levels.flatMap(({ levelId: id, level, file }): [string, LevelFacts][] => {
      const entry = id === undefined ? undefined : findEntry(project, id)
      if (!entry) return []
      const now = defined({ ...measuresOf(level), file: file?.path ?? entry.file })
      return withFacts(entry, now) === entry ? [] : [[entry.id, now]]
    })
    return news.length > 0 ? { facts: new Map([...facts, ...news]) } : {}
  }

  /** Call when the levels' documents have changed. */
  followDocuments(before: readonly LevelDocument[]): void {
    if (!this.document) return
    const { all } = this.editor.documents
    const levelsOf = (documents: readonly LevelDocument[]): Map<string | undefined, Level> =>
      new Map(documents.map(({ levelId, level }) => [levelId, level]))
    const [was, now] = [levelsOf(before), levelsOf(all)]
    const changed = [...new Set([...was.keys(), ...now.keys()])].filter(
      (id): id is string => id !== undefined && was.get(id) !== now.get(id),
    )
    for (const id of changed) this.#closed.forget(id)
    this.update({ ...this.#noteFacts(all), ...this.#withoutFaults(changed.filter((id) => now.has(id))) })
    for (const id of changed) this.#tell(id)
  }

  /** The tileset files of the levels that have been read. */
  get tilesetFiles(): string[] {
    return [...this.#closed.tilesetUsers.keys()]
  }

  /** A tileset's file lies outside the project, so nothing else tells its closed levels of a change. */
  forgetUsersOf(tilesetFile: string): void {
    this.forget([...(this.#closed.tilesetUsers.get(tilesetFile) ?? [])])
  }

  /** Call when the tilesets' documents have changed. One that has closed is as it was saved. */
  followTilesets(before: SharedTilesets['tilesets']): void {
    for (const [path, was] of before) {
      const { tileset = was.saved, saved = was.saved } = this.editor.documents.findTileset(path) ?? {}
      if (!sameContent(tileset, was.tileset) || !sameContent(saved, was.saved)) this.forgetUsersOf(path)
    }
  }

  #withoutFaults(ids: readonly string[]): Changes {
    const { faults } = this.document!
    return ids.some((id) => faults.has(id))
      ? { faults: new Map([...faults].filter(([id]) => !ids.includes(id))) }
      : {}
  }

  #tell(id: string): void {
    for (const listener of this.#listeners) listener(id)
  }

  /** Calls back when a level may have another value: by an edit, by what is shared, or on disk. Gives the way to stop. */
  onLevelChanged(listener: (id: string) => void): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  onLevelRead(listener: (id: string, stored: Level) => void): void {
    this.#readListeners.push(listener)
  }

  /** The disk has another version of these levels. Those that have documents are looked after as any tab is. */
  forget(ids: readonly string[]): void {
    if (!this.document) return
    for (const id of ids) this.#closed.forget(id)
    this.update(this.#withoutFaults(ids))
    for (const id of ids) if (!this.editor.documents.ofLevel(id)) this.#tell(id)
  }

  /** These levels' files have had the first `count` sweeps. */
  noteSwept(ids: readonly string[], count: number): void {
    const swept = this.document?.sweptOnDisk
    if (!swept || ids.every((id) => sweptCountOf(swept, id) === count)) return
    this.update({
      sweptOnDisk: { ...swept, levels: new Map([...swept.levels, ...ids.map((id) => [id, count] as const)]) },
    })
  }

  /** Any version of a level, with all that it shares as that is now. */
  current(id: string, level: Level): Level {
    return this.editor.documents.current(level, id)
  }

  /** The level, if it is in memory. */
  peek(id: string): Level | undefined {
    const open = this.editor.documents.ofLevel(id)
    if (open) return open.level
    const read = this.#closed.find(id)
    return read && this.#closed.tie(this.current(id, read.level), read)
  }

  /** A level as the disk has it. Throws an `InputError` if it is missing or broken, and notes that among the faults. */
  async read(id: string): Promise<ReadLevel> {
    const opened = this.document?.id
    try {
      const read = await this.#closed.load(id, async () => {
        const { document } = this
        const entry = document && findEntry(document.project, id)
        if (!entry || !document.disk) throw new InputError('That level is no longer in the project.')
        return document.disk.readLevel(entry)
      })
      if (this.document?.id !== opened) throw new DOMException('The project was closed', 'AbortError')
      this.follower.markAsRead(this.document!, id, read.level)
      for (const listener of this.#readListeners) listener(id, read.level)
      const isHeld = this.editor.documents.ofLevel(id)
      const level = formatOfProject(this.document!).fitLevel?.(read.level) ?? read.level
      this.update({
        ...(!isHeld && this.#noteFacts([{ ...read, level, levelId: id }])),
        ...this.#withoutFaults([id]),
      })
      return read
    } catch (error) {
      const { name, message } = error as Error
      const { document } = this
      if (name === 'InputError' && document?.id === opened && document && document.faults.get(id) !== message)
        this.update({ faults: new Map(document.faults).set(id, message) })
      throw error
    }
  }

  /** The level as it is now, without opening a tab. It stays in memory only while the caller holds it. */
  async load(id: string): Promise<Level> {
    const known = this.peek(id)
    if (known) return known
    const read = await this.read(id)
    return this.peek(id) ?? this.current(id, read.level)
  }

  #holdIfRead(id: string, read = this.#closed.find(id)): LevelDocument | undefined {
    const { documents } = this.editor
    if (read && !documents.ofLevel(id)) documents.addParked(id, read.level, read.file)
    return documents.ofLevel(id)
  }

  /** The level's document. It gets one without a tab if need be. */
  async hold(id: string): Promise<LevelDocument> {
    return this.#holdIfRead(id) ?? this.#holdIfRead(id, await this.read(id))!
  }

  /** Makes a document that is open already that of the level `id`. */
  adopt(documentId: string, id: string): void {
    const { saved, history } = this.editor.documents.find(documentId)!
    for (const level of [saved, ...history.steps.map((step) => step.level)])
      if (level) this.follower.markAsRead(this.document!, id, level)
    this.editor.documents.update({ levelId: id, joinsAs: id }, documentId)
  }

  /** Whether a level's document must stay when its tab goes: it has no copy on disk, or undo may need it. */
  needsDocument(id: string): boolean {
    const { history, disk } = this.document!
    return !disk || !findEntry(disk.project, id) || history.steps.some(({ levels }) => levels?.has(id))
  }

  /**
   * Makes a new project, and new values for any of its levels, one undo step. It is made at once unless one of
   * those levels must be read again. A level that the project didn't have is new.
   */
  async commit(label: string, project: Project, levels = NO_LEVELS): Promise<void> {
    const { documents } = this.editor
    const before = this.value!
    const isNew = (id: string): boolean => !findEntry(before, id) && !documents.ofLevel(id)
    const unread = [...levels.keys()].filter((id) => !isNew(id) && !this.#holdIfRead(id))
    if (unread.length > 0) await Promise.all(unread.map((id) => this.hold(id)))
    if (!sameJson(this.value?.levels, before.levels) || this.value?.template !== before.template)
      throw new InputError(`“${label}” was stopped because the project changed.`)
    const edits = new Map<string, LevelEdit>()
    for (const [id, edited] of levels) {
      const now = documents.ofLevel(id)?.level
      const after = now ? finishJob(followRules(now, edited)) : edited
      if (!now) documents.addParked(id, after, null, null)
      else if (now !== after) edits.set(id, { before: now, after })
    }
    if (project === before && edits.size === 0) return
    const format = formatOfProject(this.document!)
    // A caller that has changed the template has said what is shared.
    const shared =
      project.template === before.template
        ? withSharedEdits(project, [...edits.values()], format)
        : { project, sweeps: additionsBetween(before.template, project.template, format) }
    this.steps.commit(label, shared.project, edits, shared.sweeps)
  }

  get canUndo(): boolean {
    return (this.document?.history.index ?? 0) > 0
  }

  get canRedo(): boolean {
    const history = this.document?.history
    return !!history && history.index < history.steps.length - 1
  }

  undo(): void {
    if (this.document) this.steps.move(true)
  }

  redo(): void {
    if (this.document) this.steps.move(false)
  }
}
