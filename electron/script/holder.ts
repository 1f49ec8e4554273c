import type { Level } from '../../shared/level/level'
import type { Saved } from './api'
import type { Checked } from './checking'

/** Where a script's level lives: alone, or in a project that follows its edits. */
export interface Holder {
  level: Level
  /** The file that it was opened from. */
  readonly path: string | undefined
  /** That file, and those of its project. */
  sourceFiles(): Iterable<string>
  readonly checked: Checked
  renameType(from: string, to: string): void
  /** With its neighbours' rim, if it has any. */
  forGames(): Promise<Level>
  saveInPlace(): Promise<Saved>
}
