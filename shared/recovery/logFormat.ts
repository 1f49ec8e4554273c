/**
 * What the recovery store holds, as MessagePack. A tab's log is a `Snapshot` and then a `Change` a record.
 * A large level's saved cells lie in a second log, its base, which is written after the edits.
 */
import type { FormatId } from '../formats/format'
import type { Size } from '../level/geometry'
import type { GridId } from '../level/grids'
import type { Level } from '../level/level'
import type { Change } from './change'

/** Raise it, and go on reading the older ones, whenever these types or the `Level` that they hold change. */
export const RECOVERY_VERSION = 3

export interface WorkFile {
  readonly path: string
  readonly format: FormatId
  readonly stamp: string
}

/** One tab's level, with the version of its file that it began from. */
export interface Work {
  readonly file: WorkFile | null
  readonly saved: Level | null
  readonly level: Level
}

/** Enough to find a base, and to line up the user's file with it if it was never finished. */
export interface BaseNote extends Size {
  readonly log: string
  readonly layers: readonly { readonly id: number; readonly name: string; readonly grid?: Size }[]
  readonly slots: readonly number[]
}

export interface Snapshot {
  readonly version: number
  readonly file: WorkFile | null
  readonly base: BaseNote | null
  /** From the base's cells, or from nothing, to the saved level. */
  readonly saved: Change | null
  readonly changes: readonly Change[]
}

/** `null` ends a base. */
export type BaseRecord = { readonly layerId: GridId; readonly batch: Uint8Array } | null

export interface LogLabel {
  readonly name: string
  readonly path: string | null
}

export interface LogStore {
  snapshot(log: string, label: LogLabel, bytes: Uint8Array): Promise<void>
  /** False if the log has gone. */
  append(log: string, bytes: Uint8Array): Promise<boolean>
  discard(log: string): Promise<void>
}

export const baseLogName = (log: string, number: number): string => `${log}.base${number}`

export const levelLogName = (project: string, document: string): string =>
  `${project}.level-${document.slice(0, 13)}`

/** The tab's or project's log that a log belongs to: itself, unless it is a base or a project's level. */
export const ownerOfLog = (log: string): string => log.replace(/(?:\.level-[\w-]+)?(?:\.base\d+)?$/, '')
