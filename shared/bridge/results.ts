export interface Session {
  readonly shell: 'electron' | 'browser'
  readonly platform: 'mac' | 'windows' | 'linux'
  readonly version: string
  /** The file that Belfry was started with. */
  readonly startFile: string | null
  /** The folders that the browser shell keeps to. Electron has none. */
  readonly roots: readonly string[]
  readonly settings: readonly { readonly name: string; readonly json: string }[]
}

/** When not saved, the file isn't the expected version, and `stamp` names the one that is there. */
export interface SaveResult {
  readonly saved: boolean
  readonly stamp: string
  /** It wasn't saved because of this tileset's file, and not its own. */
  readonly changedTileset?: string
  /** Those of the tilesets that were saved with it. */
  readonly tilesetStamps?: readonly string[]
  /** It wasn't saved because these parts aren't the expected versions. */
  readonly changedParts?: readonly { readonly path: string; readonly stamp: string }[]
  /** Those of the parts that were saved with it. */
  readonly partStamps?: readonly string[]
}

export interface FolderEntry {
  readonly name: string
  readonly isFolder: boolean
  readonly size: number
  readonly modifiedAt: number
}

export interface Folder {
  readonly path: string
  /** The outermost root that holds it. */
  readonly root: string
  readonly entries: readonly FolderEntry[]
}

export interface SavedVersion {
  readonly id: string
  readonly savedAt: number
  readonly size: number
}

export interface Recoverable {
  readonly id: string
  readonly name: string
  readonly path: string | null
  readonly changedAt: number
}

export interface Recovered {
  readonly name: string
  readonly path: string | null
  readonly snapshot: Uint8Array
  readonly records: readonly Uint8Array[]
}
