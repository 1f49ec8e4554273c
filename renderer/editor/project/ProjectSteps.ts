import { changeEntry } from '../../../shared/edit/project/entries'
import { reversedSweeps, type Sweep } from '../../../shared/edit/project/sweeps'
import { goToStep, stepsBetween, type Step } from '../../../shared/level/history'
import type { Level } from '../../../shared/level/level'
import { mergeLevels } from '../../../shared/merge/mergeLevels'
import { sameContent } from '../../../shared/merge/sameContent'
import { cellPitchOf } from '../../../shared/project/createProject'
import { findEntry, type Project } from '../../../shared/project/project'
import type { LevelDocument } from '../documents/levelDocument'
import { tilesetEditsBetween } from '../documents/sharedTilesets'
import type { Editor } from '../Editor'
import { formatOfProject, type LevelEdit, type ProjectDocument, type ProjectStep } from './projectDocument'
import { concernsProject, growthOf, isResize, reversedEdit, withLevelEdit, withTravel } from './withLevelEdit'

/** A level's step that reaches beyond the level. */
interface Reach {
  readonly edit: LevelEdit
  /** The project's step that it is part of. */
  readonly step?: ProjectStep
  /** It has been undone out of turn, so the project's step no longer tells whether it is done. */
  isAdrift?: boolean
}

/** Keeps the project's history and its levels' in step: an edit of both is undone from either. */
export class ProjectSteps {
  readonly #reaches = new WeakMap<Step, Reach>()

  constructor(private readonly editor: Editor) {}

  get #document(): ProjectDocument {
    return this.editor.project.document!
  }

  #moveTo(history: ProjectDocument['history'], sweeps: readonly Sweep[] = []): void {
    const all = this.#document.sweeps
    this.editor.project.update({ history, sweeps: sweeps.length > 0 ? [...all, ...sweeps] : all })
  }

  #push(step: ProjectStep): void {
    const { steps, index } = this.#document.history
    this.#moveTo({ steps: [...steps.slice(0, index + 1), step], index: index + 1 }, step.sweeps)
  }

  #pushEdit(label: string, id: string, edit: LevelEdit): ProjectStep | undefined {
    const document = this.#document
    // A level's size and its place are undone together.
    const levels = isResize(edit) ? new Map([[id, edit]]) : undefined
    const step = { label, levels, ...withLevelEdit(document.project, id, edit, formatOfProject(document)) }
    if (step.project === document.project && step.sweeps.length === 0) return undefined
    this.#push(step)
    return step
  }

  /** For an edit that is about to join a level's history. */
  takeIn({ levelId, level: before }: LevelDocument, step: Step): void {
    const { project } = this.editor
    if (levelId === undefined || step.level === before) return
    const edit = { before, after: step.level, travel: step.travel }
    if (!concernsProject(edit)) return project.follower.markAsFollowing(this.#document, levelId, step.level)
    this.#reaches.set(step, { edit, step: this.#pushEdit(step.label, levelId, edit) })
    project.follower.markAsNew(this.#document, step.level)
  }

  /** Each of the levels has a document by now. */
  commit(
    label: string,
    project: Project,
    edits: ReadonlyMap<string, LevelEdit>,
    sweeps?: readonly Sweep[],
  ): void {
    const before = this.#document.project
    const levels = new Map([...edits].map(([id, edit]) => [id, withTravel(edit, id, before, project)]))
    const step = { label, project, levels, sweeps }
    this.#push(step)
    // Levels that share a tileset file all bring the same edit of it, which is made once.
    const seen = new Set<string>()
    const parts = [...levels].map(([id, edit]) => {
      const all = tilesetEditsBetween(edit.before, edit.after, this.editor.documents.state)
      return { id, edit, tilesetEdits: all.filter(({ path }) => !seen.has(path) && seen.add(path)) }
    })
    for (const { id, edit, tilesetEdits } of parts) {
      const own = { label, level: edit.after, travel: edit.travel, tilesetEdits }
      this.editor.project.follower.markAsNew(this.#document, edit.after)
      this.#reaches.set(own, { edit, step })
      this.editor.documents.commitStep(own, this.editor.documents.ofLevel(id)!.id)
    }
  }

  /** A level that has been edited since keeps those edits. */
  #replayLevels(step: ProjectStep, isUndo: boolean, except?: string): void {
    const { documents, project } = this.editor
    for (const [id, edit] of step.levels ?? []) {
      const document = documents.ofLevel(id)
      if (!document || id === except) continue
      const { steps, index } = document.history
      const next = steps[isUndo ? index : index + 1]
      if (next && this.#reaches.get(next)?.step === step) {
        documents.moveToStep(index + (isUndo ? -1 : 1), document.id)
        continue
      }
      const { before, after, travel } = isUndo ? reversedEdit(edit) : edit
      const [from, to] = [before, after].map((level): Level => project.current(id, level)) as [Level, Level]
      const level = sameContent(from, document.level) ? to : mergeLevels(from, document.level, to).level
      if (sameContent(level, document.level)) continue
      const own = { label: `${isUndo ? 'Undo' : 'Redo'} “${step.label}”`, level, travel }
      const made = { before: document.level, after: level, travel }
      if (isResize(made)) this.#reaches.set(own, { edit: made, isAdrift: true })
      documents.commitStep(own, document.id)
    }
  }

  /** For a level whose unsaved edits are about to be dropped: one that grew to the left or the top moves back. */
  abandon({ levelId, history, level, saved }: LevelDocument): void {
    const { project } = this.#document
    const entry = findEntry(project, levelId!)
    if (!entry || entry.corner || !saved) return
    const index = history.steps.findIndex((step) => step.level === saved)
    const { steps, isUndo } = stepsBetween(history, goToStep(history, index))
    const growths = steps.flatMap((step) => this.#reaches.get(step) ?? []).map(({ edit }) => growthOf(edit))
    const total = (axis: 'x' | 'y'): number =>
      growths.reduce((sum, by) => sum + (isUndo ? -1 : 1) * by[axis], 0)
    const by = { x: total('x'), y: total('y') }
    if (by.x === 0 && by.y === 0) return
    const { width, height } = cellPitchOf(level)
    this.#push({
      label: `Drop the changes to “${entry.name}”`,
      project: changeEntry(project, entry.id, { x: entry.x - by.x * width, y: entry.y - by.y * height }),
      levels: new Map([[entry.id, { before: level, after: saved, travel: { by } }]]),
    })
  }

  /** One step back or on. */
  move(isUndo: boolean, except?: string): void {
    const { steps, index } = this.#document.history
    const step = isUndo ? index > 0 && steps[index] : steps[index + 1]
    if (!step) return
    const sweeps = step.sweeps ?? []
    this.#moveTo({ steps, index: index + (isUndo ? -1 : 1) }, isUndo ? reversedSweeps(sweeps) : sweeps)
    this.#replayLevels(step, isUndo, except)
  }

  /** A level's history has crossed these steps. */
  followCrossing({ levelId }: LevelDocument, crossed: readonly Step[], isUndo: boolean): void {
    if (levelId === undefined) return
    for (const own of crossed) {
      const reach = this.#reaches.get(own)
      if (!reach) continue
      const { steps, index } = this.#document.history
      const { edit, step } = reach
      const place = step ? steps.indexOf(step) : -1
      if (place === (isUndo ? index : index + 1) && !reach.isAdrift) this.move(isUndo, levelId)
      // Unless the project has undone its side already.
      else if (!isUndo || place <= index || reach.isAdrift) {
        reach.isAdrift = true
        this.#pushEdit(
          `${isUndo ? 'Undo' : 'Redo'} “${own.label}”`,
          levelId,
          isUndo ? reversedEdit(edit) : edit,
        )
        if (step) this.#replayLevels(step, isUndo, levelId)
      }
    }
  }
}
