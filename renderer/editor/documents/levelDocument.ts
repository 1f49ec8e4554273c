import type { PaintTarget } from '../../../shared/edit/layers/targetLayers'
import type { Placed, Selection } from '../../../shared/edit/selection/clip'
import type { FormatId, WriteOptions } from '../../../shared/formats/format'
import type { History, Step } from '../../../shared/level/history'
import type { Layer } from '../../../shared/level/layer'
import { findLayer } from '../../../shared/level/layerTree'
import type { Level } from '../../../shared/level/level'
import type { Tileset } from '../../../shared/level/tileset'
import type { ViewId } from '../../../shared/views/viewId'

export interface LevelFile {
  readonly path: string
  readonly format: FormatId
  /** Names the version on disk that was last read or written. */
  readonly stamp: string
}

/**
 * A move that leaves part of the selection outside the level. Panes show it, but it joins the history only once
 * it is dropped, so no file or recovery log lacks those cells unasked.
 */
export interface Overhang extends Placed {
  readonly label: string
  /** The level that it began from. It lapses with any other. */
  readonly from: Level
}

export interface ExportChoices<Format = FormatId> {
  readonly format: Format
  readonly view: ViewId
  readonly shadows: boolean
  readonly bakeShadows: boolean
  readonly bundle?: boolean
  readonly scale: number
  /** Of the tower, in degrees. */
  readonly turn?: number
  readonly unroll?: boolean
  readonly rows?: WriteOptions['rows']
}

export interface LevelExport {
  readonly choices: ExportChoices
  readonly path: string
  readonly stamp: string
}

/** A step that brought in what another version of the file held. */
interface FileStep {
  readonly step: Step
  /** It was someone else's work, so a save after undoing it asks first. */
  readonly isTheirs?: boolean
  readonly formats?: { readonly before: FormatId; readonly after: FormatId }
}

/** One open level: a tab. */
export interface LevelDocument {
  readonly id: string
  /** Its id in the open project, if it is one of its levels. */
  readonly levelId?: string
  /** The id that it has or had there, if it has been open on its own. It is so again while that level is out. */
  readonly joinsAs?: string
  readonly history: History
  /** The history's present level, with its tilesets as they are now. This is the one to show, edit and save. */
  readonly level: Level
  /** The step's level that needs no saving: as last read or written. `null` when there is none. */
  readonly saved: Level | null
  /** The tilesets that the file's cells are numbered by. */
  readonly savedTilesets: readonly Tileset[]
  readonly isUnsaved: boolean
  readonly file: LevelFile | null
  readonly fileSteps: readonly FileStep[]
  /** What the user has agreed to leave out of this file, so that each save needn't ask. */
  readonly acceptedLosses?: readonly string[]
  readonly lastExport?: LevelExport
  readonly target: PaintTarget
  /** Cells that aren't 0 are selected. Always the level's size. */
  readonly selection: Selection | null
  readonly overhang?: Overhang
  readonly selectedObjects: readonly number[]
}

/** A selection that hangs over the edge is in no step yet, but is work all the same. */
export function hasWorkToLose({ isUnsaved, overhang }: LevelDocument): boolean {
  return isUnsaved || overhang !== undefined
}

/** The layer being painted on; `undefined` under Auto. */
export function targetLayer({ level, target }: LevelDocument): Layer | undefined {
  return target === 'auto' ? undefined : findLayer(level, target)?.layer
}
