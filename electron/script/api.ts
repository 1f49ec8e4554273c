/** The types of `belfry/script`. They are published as they stand, so they import nothing of the editor's. */
import type { LevelJson } from '../../shared/formats/levelJson/levelJson.js'

export interface Cell {
  readonly x: number
  readonly y: number
}

/** One cell, unless it has a size. */
export interface Box extends Cell {
  readonly width?: number
  readonly height?: number
}

/** A box, several, or the cells that pass a test. What lies outside the level is ignored. */
export type Where = Box | Iterable<Box> | ((x: number, y: number) => unknown)

export interface Tile {
  readonly tileset: string
  /** Counted from 0, row by row over its sheet. */
  readonly id: number
  readonly flipX?: boolean
  readonly flipY?: boolean
  readonly flipDiagonal?: boolean
}

export interface PlacedTile extends Tile {
  readonly layer: string
  /** Of a value or a built-in tile. */
  readonly name?: string
  /** Such as `wall`, `floor` or `coin`. */
  readonly role: string
}

/** A tile, or the name of one of the level's values or terrains, or else of a built-in tile such as `wall`. */
export type Paint = Tile | string

export interface OnLayer {
  /** A layer's name. By default each tile finds its layer, as under Auto in the editor. */
  readonly layer?: string
}

export type Value = string | number | bigint | boolean | readonly Value[] | { readonly [name: string]: Value }

export interface HasProperties {
  /** With those of its type. */
  readonly properties: Readonly<Record<string, Value>>
  /** A property that exists keeps its type, such as colour or enum, if the value fits. `undefined` removes it. */
  setProperty(name: string, value: Value | undefined): void
}

export interface LevelObject extends HasProperties {
  readonly id: number
  name: string
  /** Empty for none. */
  type: string
  /** In pixels. */
  x: number
  y: number
  width: number
  height: number
  /** The cell under its middle. */
  readonly cell: Cell
  readonly role: string
  readonly layer: string
  /** Pairs two teleports, or has a switch open a gate. Both must be in one level. */
  linkTo(target: LevelObject): void
  remove(): void
}

export interface NewObject extends OnLayer {
  readonly cell: Cell
  /** One of the level's types, a built-in thing such as `switch`, or a new type. */
  readonly type?: string
  readonly name?: string
  readonly properties?: Readonly<Record<string, Value>>
}

export interface Problem {
  /** As in `belfry check --json`. */
  readonly kind: string
  readonly message: string
  readonly x?: number
  readonly y?: number
  /** In a project, the level's name. */
  readonly level?: string
}

export interface Report {
  readonly ok: boolean
  readonly problems: readonly Problem[]
  readonly warnings: readonly Problem[]
  readonly coins: number
  readonly reachableCoins: number
}

/** A small edit that cures a problem and causes none. */
export interface Mend {
  /** Such as `A ladder and a gap`. */
  readonly title: string
  /** How many cells it changes. */
  readonly size: number
  /** How many problems fewer there are after it. */
  readonly cures: number
  apply(): void
}

export interface PictureOptions {
  readonly view?: 'square' | 'iso' | 'hex' | 'tower'
  readonly scale?: number
  /** In degrees. */
  readonly turn?: number
  readonly shadows?: boolean
}

/** As the options of `belfry export`. */
export interface SaveOptions extends PictureOptions {
  /** By default, the one that the extension names. */
  readonly format?: string
  readonly bakeShadows?: boolean
  readonly bundle?: boolean
  readonly allowOutside?: boolean
}

export interface Saved {
  /** What the format had no room for, a phrase each. */
  readonly losses: readonly string[]
}

export interface Document {
  /** Every object of that type follows, in all of a project's levels. */
  renameType(from: string, to: string): void
  /** A project's level is checked as part of its project. */
  check(): Promise<Report>
  /** Up to three for a trap or something unreachable, the smallest first. None for other problems. */
  mends(problem: Problem): Promise<Mend[]>
  /** A PNG file's bytes. */
  picture(options?: PictureOptions): Promise<Uint8Array>
  /** Over the file that it was opened from, unless that has changed since or can't hold it all. */
  save(): Promise<Saved>
  /** A copy, in any format. It never replaces a file that this was read from. */
  save(path: string, options?: SaveOptions): Promise<Saved>
}

export interface SheetOptions {
  readonly name?: string
  /** By default, the level's. */
  readonly tileWidth?: number
  readonly tileHeight?: number
  readonly margin?: number
  readonly spacing?: number
}

export interface Level extends Document, HasProperties {
  name: string
  mode: 'walk' | 'platform'
  /** In cells. */
  readonly width: number
  readonly height: number
  /** In pixels. */
  readonly tileWidth: number
  readonly tileHeight: number
  /** Bottom first. */
  readonly layers: readonly {
    readonly name: string
    readonly type: 'tiles' | 'objects' | 'image' | 'group'
  }[]
  readonly objects: readonly LevelObject[]
  /** The topmost visible tile that was painted there, or that of one layer. */
  tileAt(x: number, y: number, options?: OnLayer): PlacedTile | null
  paint(where: Where, paint: Paint, options?: OnLayer): void
  erase(where: Where, options?: OnLayer): void
  heightAt(x: number, y: number): number
  /** From 0 to 255. */
  setHeight(where: Where, height: number | ((x: number, y: number) => number)): void
  /** The top left corner stays. */
  resize(width: number, height: number): void
  addLayer(name: string, type?: 'tiles' | 'objects'): void
  /** Cuts an image into a tileset, and gives its name. */
  addTileset(image: string, options?: SheetOptions): Promise<string>
  addObject(object: NewObject): LevelObject
  /** Level JSON, with the walls, shadows and things worked out. Its paths lead from the current folder. */
  toLevelJson(): Promise<LevelJson>
}

export interface NewLevel {
  /** As in the editor's New level. By default, `empty`. */
  readonly kind?: 'room' | 'board' | 'tower' | 'platformer' | 'empty'
  readonly name?: string
  readonly width: number
  readonly height: number
}

export interface Project extends Document {
  readonly name: string
  readonly levels: readonly Level[]
  level(name: string): Level
  /** Adds a copy, and gives it. Its place is in pixels; by default it touches no other level. */
  addLevel(level: Level, place?: { readonly x?: number; readonly y?: number; readonly depth?: number }): Level
}
