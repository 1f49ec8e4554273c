/// <reference lib="dom" preserve="true" />
// Games see these types, so this file imports only others that they see, with the endings that Node's rules need.
import type { PropertyValue, Role } from '../../shared/formats/levelJson/levelJson.js'
import type { Point, ViewId } from '../../shared/game/gameView.js'

/** A file's address (in Node, its path), or its content: parsed JSON, or bytes. */
export type GameFile = string | URL | object

export interface ViewSettings {
  /** By default each level is shown as the playable page shows it. */
  readonly view?: ViewId | undefined
  /** Turns `iso` clockwise in steps of 90 degrees, and `hex` in steps of 60. */
  readonly turn?: number | undefined
  /** Screen pixels to one of the level's. By default it suits the canvas. */
  readonly zoom?: number | undefined
}

export interface GameOptions extends ViewSettings {
  /** With one, the game draws there and runs by itself. With none, it moves only by `step`. */
  readonly canvas?: HTMLCanvasElement | undefined
  /** The name or id of the level to begin in. By default the first that has a start. */
  readonly level?: string | undefined
  /** `false` leaves the keyboard, the pointer and gamepads to you. */
  readonly controls?: boolean | undefined
  /** Stand-ins for the files that the level or project names, by their paths from its folder. */
  readonly files?: Readonly<Record<string, GameFile>> | undefined
}

export type Button = 'left' | 'right' | 'up' | 'down' | 'jump' | 'dash'

/** A cell of one of the game's levels. */
export interface Place extends Point {
  /** The level's id. */
  readonly level: string
}

export interface GameThing extends Place {
  readonly role: Role
  /** What the designer calls its kind, such as "Red key". */
  readonly name: string
  /** Its id among `game.objects`, unless it is a tile. */
  readonly object: number | undefined
}

export interface GameEvents {
  coin: Place & { readonly object: number | undefined }
  /** A key, a small key or an ability. */
  pickup: GameThing
  /** A door, a lock or a switched wall has opened or shut, in any level. */
  door: GameThing & { readonly open: boolean }
  switch: GameThing & { readonly on: boolean }
  /** The player has walked into a door that won't open. */
  barred: GameThing & { readonly reason: string }
  checkpoint: Place
  teleport: { readonly from: Place; readonly to: Place }
  /** The player has come into another level. */
  level: LevelInfo
  jump: Place
  land: Place
  /** By a monster. */
  hurt: Place
  /** Where it happened. The player is already back at the checkpoint. */
  death: Place
  /** Each time that the player comes onto an exit. */
  exit: Place
  /** Once in a run: at the first exit, or at the last coin of a game that has no exit. Play goes on. */
  finish: { readonly seconds: number }
  restart: undefined
  /** After each sixtieth of a second of play, and its other events. */
  step: undefined
  /** Before each frame's steps, even while paused. `elapsed` is in milliseconds. */
  frame: { readonly elapsed: number }
  /** After each frame's picture, to draw over it. */
  draw: { readonly context: CanvasRenderingContext2D }
}

export interface LevelInfo {
  readonly id: string
  readonly name: string
  /** In cells. */
  readonly width: number
  readonly height: number
  readonly mode: 'walk' | 'platform'
}

/** `x` and `y` are its feet, in cells. Cell (x, y) has its middle at (x + 0.5, y + 0.5). */
export interface Player extends Point {
  readonly cell: Point
  readonly pose: 'idle' | 'run' | 'jump' | 'fall' | 'climb' | 'hurt'
  readonly facesLeft: boolean
}

export interface GameObject {
  readonly id: number
  readonly name: string
  /** Its type's name, or empty. */
  readonly type: string
  /** All that it covers. */
  readonly cells: readonly Point[]
  /** With its type's defaults. */
  readonly properties: Readonly<Record<string, PropertyValue>>
}

/** A built-in tile's name, such as `'wall'` or `'redKey'`, or a tile or a terrain of one of the level's tilesets. */
export type Tile =
  | string
  | { readonly tileset: string; readonly id: number }
  | { readonly tileset: string; readonly terrain: string }

export interface LayerChoice {
  /** A tile layer's name. */
  readonly layer?: string | undefined
}

/** Its fields may be changed at any time. */
export interface Sprite {
  /** Its pixels are read once, when it is first drawn. */
  image: ImageBitmap | HTMLImageElement | HTMLCanvasElement | OffscreenCanvas
  /** The part to show, in pixels, such as one frame of a sheet. */
  crop?: { x: number; y: number; width: number; height: number } | undefined
  /** Its feet, like the player's. */
  x: number
  y: number
  /** In cells; 1 by default. */
  height?: number | undefined
  mirrored?: boolean | undefined
  /** The id of the one level that it shows in. */
  level?: string | undefined
}

export interface Game {
  /** Gives a function that stops listening. */
  on<Name extends keyof GameEvents>(name: Name, listener: (event: GameEvents[Name]) => void): () => void

  /** The one that the player is in. Cells are this level's, unless they name another. */
  readonly level: LevelInfo
  readonly levels: readonly LevelInfo[]
  readonly player: Player
  /** Those of the whole game. */
  readonly coins: { readonly collected: number; readonly total: number }
  /** Keys and abilities. */
  readonly held: readonly { readonly name: string; readonly count: number }[]
  readonly deaths: number
  /** It stops at the finish. */
  readonly seconds: number
  readonly finished: boolean
  readonly objects: readonly GameObject[]
  /** What was amiss in the files, but didn't stop them loading. */
  readonly warnings: readonly string[]
  /** What a cell holds by now, without what has been taken or opened. */
  rolesAt(cell: Point): Role[]

  /** Holds a button down until it is released. */
  press(button: Button): void
  release(button: Button): void
  /** In walk mode, sets off along a shortest path. Says whether there is one. */
  walkTo(cell: Point): boolean
  /** Puts the player there at once, with all that they hold. */
  moveTo(cell: Point & { readonly level?: string | undefined }): void

  /** As the editor's brush does. With no `layer`, the tile goes where Auto puts it. */
  paint(cell: Point, tile: Tile, options?: LayerChoice): void
  /** With no `layer`, takes the cell's top tile. */
  erase(cell: Point, options?: LayerChoice): void

  /** Drawn in depth order with the level and the player. Add and remove them freely. */
  sprites: Sprite[]
  readonly view: ViewId
  /** What is left out goes back to its default. */
  setView(settings: ViewSettings): void
  /** A point for the camera to follow in place of the player. */
  focus: Point | null
  /** The cell that is drawn at a pixel of the canvas, or `null`. */
  cellAt(pixel: Point): Point | null
  /** The pixel of the canvas where a point of the level is. */
  pixelOf(point: Point): Point

  /** While it is set, time stands still. The picture and `step` still work. */
  paused: boolean
  /** Plays that many sixtieths of a second at once; 1 by default. */
  step(count?: number): void
  /** Begins again, with the levels as they were loaded. */
  restart(): void
  /** Stops for good, and lets go of the canvas and every listener. */
  dispose(): void
}
