import type { Level } from '../../../shared/level/level'
import type { LevelEntry } from '../../../shared/project/project'

/** A project's levels, and how each becomes the project's. */
export interface Listing {
  readonly entries: readonly LevelEntry[]
  readonly warnings: readonly string[]
  adopt(this: void, level: Level, entry: LevelEntry): Level
}
