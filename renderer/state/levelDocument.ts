import type { FormatId } from '../../shared/formats/format'
import type { CellGrid } from '../../shared/level/cellGrid'
import { presentLevel, type History } from '../../shared/level/history'
import type { Level } from '../../shared/level/level'

export interface LevelFile {
  readonly path: string
  readonly format: FormatId
  /** Names the version on disk that was last read or written. */
  readonly stamp: string
}

/** `auto` sends each tile to the layer for its role; a number is one layer's id. */
export type PaintTarget = 'auto' | number

/** One open level: a tab. */
export interface LevelDocument {
  readonly id: string
  readonly history: History
  /** The level that needs no saving: as last read or written. `null` when there is none. */
  readonly saved: Level | null
  readonly file: LevelFile | null
  readonly target: PaintTarget
  /** Cells that aren't 0 are selected. Always the level's size. */
  readonly selection: CellGrid | null
  readonly selectedObjects: readonly number[]
}

export function isUnsaved(document: LevelDocument): boolean {
  return presentLevel(document.history) !== document.saved
}
