import type { ImageHost } from '../draw/loadImages'
import type { RowRange } from '../draw/tower/towerPictureBounds'
import type { Size } from '../level/geometry'
import type { Level } from '../level/level'
import type { SheetSize } from '../level/tileset'
import type { LevelSource } from '../project/project'
import type { ViewId } from '../views/viewId'
import type { ProjectClasses } from './tiled/projectClasses'

export type FormatId =
  | 'belfry'
  | 'level'
  | 'tower'
  | 'txt'
  | 'tmx'
  | 'tmj'
  | 'lua'
  | 'godot'
  | 'png'
  | 'gif'
  | 'html'

/** What a format may ask of the machine. Paths are absolute, with forward slashes. */
export interface FormatHost extends ImageHost {
  /** Read from the image's header alone. `null` if it is missing or isn't an image. */
  imageSize(path: string): Promise<Size | null>
  /** Whether this is an ordinary file, of which a bundle may have a copy. */
  canCopy(path: string): Promise<boolean>
  /** Only while a bundle is written. Adds a file that no level names, and gives the path of its copy. */
  addToBundle?(path: string): Promise<string>
  /** The classes of each `.tiled-project` in the nearest folder above `path` that has any. */
  readTiledProjects(path: string): Promise<ProjectClasses[]>
  /** Where the built-in sheet goes beside an export: the first of its names that is free or already holds it. */
  placeBuiltInSheet(folder: string): Promise<string>
  /** Streams bytes through zlib or gzip, with the machine's own fast implementation. */
  compress(method: 'zlib' | 'gzip', pieces: Iterable<Uint8Array>): AsyncIterable<Uint8Array>
  decompress(method: 'zlib' | 'gzip', bytes: Uint8Array): AsyncIterable<Uint8Array>
  /** Long work reports how far it is, from 0 to 1. */
  progress?(fraction: number): void
}

export interface Source {
  readonly path: string
  readonly bytes: Uint8Array
}

export interface Opened {
  readonly level: Level
  /** What is amiss but didn't stop the reading, such as a missing image. */
  readonly warnings: readonly string[]
  /** By slot, the size that a sheet had when the file's cells were numbered, where its image has other columns now. */
  readonly formerSheets?: Readonly<Record<number, SheetSize>>
}

export interface WriteOptions {
  readonly view?: ViewId
  /** Overrides the level's own setting. */
  readonly shadows?: boolean
  readonly bakeShadows?: boolean
  /** The files that it needs are copied beside it. */
  readonly bundle?: boolean
  /** A picture's zoom. */
  readonly scale?: number
  /** How far a picture's view is turned, in degrees, clockwise as seen from above. */
  readonly turn?: number
  /** A picture shows the tower, laid flat. */
  readonly unroll?: boolean
  /** The part of the tower that an animation shows. */
  readonly rows?: RowRange
  /** What the level's project gives back to it, which is then no loss. */
  readonly fromProject?: readonly (keyof Level)[]
}

export type ExportOption =
  | 'view'
  | 'shadows'
  | 'bakeShadows'
  | 'bundle'
  | 'scale'
  | 'turn'
  | 'unroll'
  | 'rows'

/** Art that goes with the main file. It never replaces a different file. */
export interface Companion {
  readonly path: string
  readonly bytes: Uint8Array
}

/** A file of the user's, which a bundle has a copy of. It replaces an earlier copy. */
export interface FileCopy {
  readonly from: string
  readonly path: string
}

export interface Written {
  /** Made piece by piece as it is consumed, so that a large level is never one string. */
  readonly content: Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>
  readonly companions: readonly Companion[]
  readonly copies?: readonly FileCopy[]
  /** The images that it refers to, where those aren't all of the level's. */
  readonly namedImages?: readonly string[]
  /** What the format can't hold, a phrase each, such as "3 objects". */
  readonly losses: readonly string[]
  /** The files whose art it carries to whoever is given it. */
  readonly publishedArt?: readonly string[]
  /** Of a project: which of that each level takes, and the level's own file. */
  readonly artByLevel?: readonly { readonly file?: string; readonly art: readonly string[] }[]
}

/** Throws an `InputError` that names the file, the place and the cause. */
export type Reader = (source: Source, host: FormatHost) => Promise<Opened>
export type Writer = (level: Level, path: string, options: WriteOptions, host: FormatHost) => Promise<Written>
/** Writes all of a project's levels as one file. */
export type GameWriter = (
  game: LevelSource,
  path: string,
  options: WriteOptions,
  host: FormatHost,
) => Promise<Written>

/** Writes the file that lists a project's levels for a game. Every entry has its new `file` by now. */
export type WorldWriter = (game: LevelSource, path: string) => Promise<Written>

/** A format's description. Its code loads on demand, which keeps the command line quick to start. */
export interface Format {
  readonly id: FormatId
  readonly title: string
  /** Without the dot; the first is the one that Belfry adds. */
  readonly extensions: readonly string[]
  /** The options that make a difference to it. */
  readonly options?: readonly ExportOption[]
  /** Its readers can't be expected to know Aseprite's files, so it gets a PNG of each. */
  readonly plainImages?: true
  /** It holds one plain tile in a cell, so it gets rules' finished tiles, and values as coloured ones. */
  readonly plainTiles?: true
  /** Absent for a format that is only written. */
  readonly loadReader?: () => Promise<Reader>
  readonly loadWriter: () => Promise<Writer>
  /** Without it, a project becomes a file for each level. */
  readonly loadGameWriter?: () => Promise<GameWriter>
  /** For a format that lists those files in its own way. */
  readonly loadWorldWriter?: () => Promise<WorldWriter>
}
