import type { Level } from '../../shared/level/level'
import type { Saved } from './api'

/** Where a script's level lives: alone, or in a project that follows its edits. */
export interface Holder {
  level: Level
  /** The file that it was opened from. */
  readonly path: string | undefined
  /** With its neighbours' rim, if it has any. */
  forGames(): Promise<Level>
  saveInPlace(): Promise<Saved>
}
