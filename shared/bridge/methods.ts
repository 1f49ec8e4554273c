import { z } from 'zod'
import type { ProjectClasses } from '../formats/tiled/projectClasses'
import { BATCH_SIZE } from '../inBatches'
import type { Size } from '../level/geometry'
import { LIMITS } from '../level/limits'
import type { Folder, Recoverable, Recovered, SavedVersion, SaveResult, Session } from './results'

interface Method<Args extends z.ZodType, Result> {
  readonly args: Args
  /** Never set: it only carries the type. */
  readonly result?: Result
}

function takes<Shape extends z.ZodRawShape>(shape: Shape) {
  const args = z.strictObject(shape)
  return { gives: <Result = void>(): Method<typeof args, Result> => ({ args }) }
}

const text = z.string().max(4096)
const path = text.regex(/^(\/|[A-Za-z]:\/)[^\0]*$/, 'expected an absolute path with forward slashes')
const bytes = z.custom<Uint8Array>(
  (value) => value instanceof Uint8Array && value.length <= LIMITS.fileBytes,
  'expected bytes, 500 MB at most',
)
/** Becomes part of a file's name in the data folder. */
const key = z.string().regex(/^\w[\w.-]{0,119}$/)
const list = <Item extends z.ZodType>(item: Item) => z.array(item).max(65_536).readonly()

const batch = z.array(text).max(BATCH_SIZE).readonly()

/** Extensions take no dot; `*` is any file. */
const filters = list(z.object({ name: text, extensions: list(text) }))
const menuItem = z.object({
  id: text,
  title: text,
  shortcut: text.optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
})

/** Everything that the renderer may ask of a shell. A new call is one entry here, and its handler. */
export const METHODS = {
  session: takes({}).gives<Session>(),

  readLevel: takes({ path }).gives<{ bytes: Uint8Array; stamp: string }>(),
  /** `null` if there is no such file. */
  fileStamp: takes({ path }).gives<string | null>(),
  /** The names of the files in a project's folder. */
  listFiles: takes({ path }).gives<string[]>(),
  saveFile: takes({
    path,
    bytes,
    /** The stamp last seen; `null` for a new file; `any` once the user has agreed to replace what is there. */
    expected: text.nullable(),
    companions: list(z.object({ path, bytes })).optional(),
    /** For a bundle. The shell makes them, so the page never sees what they hold. */
    copies: list(z.object({ from: path, path })).optional(),
    /** Each replaces the version that `readTileset` or the last save named. */
    tilesets: list(z.object({ path, bytes, expected: text })).optional(),
    /** A project's other files, which are guarded as it is. Their folders are made. */
    parts: list(z.object({ path, bytes, expected: text.nullable() })).optional(),
    /** Each goes, among the saved versions, once all else is written, unless it has changed. */
    removed: list(z.object({ path, expected: text })).optional(),
    /** For a new level of a project. */
    makeFolder: z.boolean().optional(),
    /** Which go among the saved versions, of what is replaced and what is written. Both, unless it says otherwise. */
    keep: z.enum(['both', 'replaced', 'neither']).optional(),
  }).gives<SaveResult>(),
  /** The first of `path`, `path-2`, … that is free or already holds these bytes. Writes nothing. */
  placeArt: takes({ path, bytes }).gives<string>(),
  /** `null` unless the file is a tileset, a template or an image. */
  readAsset: takes({ path: text }).gives<Uint8Array | null>(),
  /** `readAsset` for many files at once. One that is large, or is refused, must be asked for `alone`. */
  readSmallAssets: takes({ paths: batch }).gives<(Uint8Array | null | 'alone')[]>(),
  /** `null` unless the file is a tileset or a template. */
  readTileset: takes({ path: text }).gives<{ bytes: Uint8Array; stamp: string } | null>(),
  imageSizes: takes({ paths: batch }).gives<(Size | null)[]>(),
  /** Whether `saveFile` would make a copy of it. */
  canCopy: takes({ path: text }).gives<boolean>(),
  /** Those files that lie outside the level's folder, its git repository and the folder that Belfry serves. */
  outsideArt: takes({ art: list(text), level: path.nullable() }).gives<string[]>(),
  readTiledProjects: takes({ path }).gives<ProjectClasses[]>(),
  /** Copies an image into a folder, replacing nothing, and gives its path. */
  importImage: takes({ name: text, bytes, folder: path.optional() }).gives<string>(),
  /** Replaces the set of watched paths. The `idle` ones, a project's closed levels, are looked at less often. */
  watch: takes({ paths: list(text), idle: list(text).optional() }).gives(),

  listVersions: takes({ path }).gives<SavedVersion[]>(),
  readVersion: takes({ path, id: key }).gives<Uint8Array>(),

  /** Replaces a document's snapshot, and drops its records. */
  snapshotRecovery: takes({ document: key, name: text, path: path.nullable(), bytes }).gives(),
  /** `false` if there is no snapshot to add to: send one. */
  appendRecovery: takes({ document: key, bytes }).gives<boolean>(),
  /** What dead copies and closed tabs left, newest first. */
  listRecoverable: takes({}).gives<Recoverable[]>(),
  /** Takes it over under the name `document`. `false` if another copy was quicker. */
  claimRecovery: takes({ id: key, document: key }).gives<boolean>(),
  readRecovery: takes({ document: key }).gives<Recovered | null>(),
  discardRecovery: takes({ document: key }).gives(),

  saveSetting: takes({ name: key, json: z.string().max(16_000_000) }).gives(),
  recentFiles: takes({}).gives<string[]>(),
  addRecentFile: takes({ path }).gives(),
  clearRecentFiles: takes({}).gives(),

  // The browser shell's alone.
  listFolder: takes({ path }).gives<Folder>(),
  makeFolder: takes({ path }).gives(),

  // Electron's alone.
  chooseToOpen: takes({
    title: text,
    filters,
    folder: path.optional(),
    multiple: z.boolean().optional(),
  }).gives<string[]>(),
  /** `suggested` is a file name or a whole path. */
  chooseToSave: takes({ title: text, filters, suggested: text }).gives<string | null>(),
  setWindowState: takes({ title: text, unsaved: z.boolean(), path: path.nullable() }).gives(),
  answerClose: takes({ close: z.boolean() }).gives(),
  setMenu: takes({
    menus: list(z.object({ title: text, sections: list(list(menuItem)) })),
    /** While a text field has the focus, the Edit menu works on its text. */
    typing: z.boolean(),
  }).gives(),
  /** The renderer now listens for files to open, so those that were waiting can be sent. */
  readyForFiles: takes({}).gives(),
}

export type MethodName = keyof typeof METHODS
export type ArgsOf<Name extends MethodName> = z.infer<(typeof METHODS)[Name]['args']>
export type ResultOf<Name extends MethodName> =
  (typeof METHODS)[Name] extends Method<z.ZodType, infer Result> ? Result : never

export type Handlers = {
  readonly [Name in MethodName]: (args: ArgsOf<Name>) => ResultOf<Name> | Promise<ResultOf<Name>>
}

export type FileFilter = z.infer<typeof filters>[number]
export type MenuItem = z.infer<typeof menuItem>
export type Menu = ArgsOf<'setMenu'>['menus'][number]
