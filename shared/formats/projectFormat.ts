import type { Level } from '../level/level'
import type { LevelEntry, Project } from '../project/project'
import type { Companion, FormatHost, FormatId, Opened, Source, Written } from './format'

export type ProjectFormatId = 'project' | 'world' | 'ldtk'

export interface ProjectHost extends FormatHost {
  /** A level, or another file that a project is made of. Throws an `InputError` if it is missing or out of bounds. */
  readFile(path: string): Promise<Uint8Array>
  /** The names of the files in the project's own folder, or one under it. */
  listFiles(folder: string): Promise<string[]>
}

interface OpenedProject {
  readonly project: Project
  readonly warnings: readonly string[]
  /** For a format that holds its levels. It may be asked for a level again, so it needn't remember any. */
  readLevel?(this: void, entry: LevelEntry): Promise<Opened>
}

export interface ProjectToWrite {
  readonly project: Project
  /** The file that it was read from, if that is in the format being written: what hasn't changed is copied from it. */
  readonly original?: Source
  /** The ids of the levels that are new or edited since. Without an `original`, all. */
  readonly changed: ReadonlySet<string>
  /** Any level, as it is now. Throws an `InputError` if it is missing or broken. */
  readLevel(this: void, id: string): Promise<Level>
}

export interface WrittenProject extends Written {
  /** The format's other files that have changed, such as `.ldtkl` or `.tiled-project`. They are guarded as it is. */
  readonly parts: readonly Companion[]
  /** Those of its other files, as read through the host, that it no longer needs. */
  readonly removed?: readonly string[]
}

/** Throws an `InputError` that names the file, the place and the cause. A level's own file isn't its concern. */
export type ProjectReader = (source: Source, host: ProjectHost) => Promise<OpenedProject>
/** Unless the format holds its levels, every entry has its `file` by now, and the caller writes those. */
export type ProjectWriter = (from: ProjectToWrite, path: string, host: ProjectHost) => Promise<WrittenProject>

export interface ProjectFormat {
  readonly id: ProjectFormatId
  readonly title: string
  /** Without the dot. */
  readonly extension: string
  /** Tells it by its content, from the keys of its outer object. Absent keys are `undefined`; other than words, ''. */
  recognises(this: void, word: (key: string) => string | undefined): boolean
  /** The formats that its levels' files may have, the usual one first. Empty if it holds its levels itself. */
  readonly levelFormats: readonly FormatId[]
  /** It has no room for ids, so a level's id is its file's path as stored, and links follow when that changes. */
  readonly namesLevelsByFile?: boolean
  /** It stores no tilesets, rules, hero or names, so each level keeps its own. */
  readonly sharesOnlyTypes?: boolean
  /** Takes from a level, as its own file gives it, what would lie over its neighbours. */
  readonly fitLevel?: (level: Level) => Level
  /** What stands for a space in the names that Belfry makes up, where they can't hold one. */
  readonly nameGap?: '_'
  readonly loadReader: () => Promise<ProjectReader>
  readonly loadWriter: () => Promise<ProjectWriter>
}
