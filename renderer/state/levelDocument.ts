import type { Placed } from '../../shared/edit/clip'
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

/**
 * A move that leaves part of the selection outside the level. Panes show it, but it joins the history only once
 * it is dropped, so no file or recovery log lacks those cells unasked.
 */
export interface Overhang extends Placed {
  readonly label: string
  /** The level that it began from. It lapses with any other. */
  readonly from: Level
}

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
  readonly overhang?: Overhang
  readonly selectedObjects: readonly number[]
}

export function isUnsaved(document: LevelDocument): boolean {
  return presentLevel(document.history) !== document.saved
}
