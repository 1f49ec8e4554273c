import { basename } from 'pathe'
import type { Sweep } from '../../../shared/edit/project/sweeps'
import type { Opened, Source } from '../../../shared/formats/format'
import type { ProjectFormat, ProjectFormatId } from '../../../shared/formats/projectFormat'
import { projectFormatById } from '../../../shared/formats/projectFormats'
import type { Travel } from '../../../shared/level/history'
import type { Level } from '../../../shared/level/level'
import type { LevelEntry, Project } from '../../../shared/project/project'
import { defineState } from '../defineState'
import type { LevelFile } from '../documents/levelDocument'

interface ProjectFile {
  readonly path: string
  readonly format: ProjectFormatId
  /** Names the version on disk that was last read or written. */
  readonly stamp: string
}

/** A level as the disk has it. One that the project's file holds has no file of its own. */
export interface ReadLevel extends Opened {
  readonly file: LevelFile | null
}

/** One version of the project's file, and the way to its levels. */
export interface ProjectOnDisk {
  readonly file: ProjectFile
  /** Absent if work was restored when the file couldn't be read. */
  readonly source?: Source
  readonly project: Project
  /** By path, the stamps of the format's other files that have been read, such as `.ldtkl`. */
  readonly parts: ReadonlyMap<string, string>
  readLevel(entry: LevelEntry): Promise<ReadLevel>
}

export interface LevelEdit {
  readonly before: Level
  readonly after: Level
  readonly travel?: Travel
}

export interface ProjectStep {
  readonly label: string
  readonly project: Project
  /** By level id. */
  readonly levels?: ReadonlyMap<string, LevelEdit>
  readonly sweeps?: readonly Sweep[]
}

/** What is so whatever is undone: where a level's file lies, and the size that the level has. */
export type LevelFacts = Pick<LevelEntry, 'file' | 'width' | 'height' | 'corner'>

/** How many of the project's sweeps the levels' files have had: all of them, and those saved since. */
export interface SweptOnDisk {
  readonly all: number
  readonly levels: ReadonlyMap<string, number>
}

export const sweptCountOf = ({ all, levels }: SweptOnDisk, id: string): number => levels.get(id) ?? all

export interface ProjectDocument {
  readonly id: string
  /** The present step's project, with the facts. This is the one to show, edit and save. */
  readonly project: Project
  readonly history: { readonly steps: readonly ProjectStep[]; readonly index: number }
  /** The step's project that needs no saving. `null` when there is none. */
  readonly saved: Project | null
  readonly disk: ProjectOnDisk | null
  readonly file: ProjectFile | null
  /** It has unsaved edits of its own, or to levels that have no tab. */
  readonly isUnsaved: boolean
  readonly facts: ReadonlyMap<string, LevelFacts>
  /** It only grows: undo adds a sweep's reverse. */
  readonly sweeps: readonly Sweep[]
  readonly sweptOnDisk: SweptOnDisk
  /** By level id, why it can't be read. */
  readonly faults: ReadonlyMap<string, string>
  /** The deleted levels whose files go with the next save. */
  readonly doomed: ReadonlySet<string>
  /** The steps that brought in someone else's work, so that a save after undoing one asks first. */
  readonly theirSteps: readonly ProjectStep[]
  /** What the user has agreed to leave out of the file, so that each save needn't ask. */
  readonly acceptedLosses?: readonly string[]
}

/** There is one project at a time. While it `isInFront` of the tabs, as the world view, Undo and Save are its own. */
export const projectState = defineState<{ document: ProjectDocument | null; isInFront: boolean }>(() => ({
  document: null,
  isInFront: false,
}))

export const presentProject = ({ history }: Pick<ProjectDocument, 'history'>): Project =>
  history.steps[history.index]!.project

export const formatOfProject = ({ file }: Pick<ProjectDocument, 'file'>): ProjectFormat =>
  projectFormatById(file?.format ?? 'project')

export const projectTitle = ({ file, project }: Pick<ProjectDocument, 'file' | 'project'>): string =>
  file ? basename(file.path) : project.name
