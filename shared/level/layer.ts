import type { CellGrid } from './cellGrid'
import type { Point, Rect } from './geometry'
import type { LevelObject } from './levelObject'
import type { PictureFit } from './pictureFit'
import type { Annotated } from './property'
import type { Role } from './role'
import type { Dressing } from './rules'
import type { ImageRef } from './tileset'

interface LayerBase extends Annotated {
  readonly id: number
  readonly name: string
  readonly visible: boolean
  readonly locked: boolean
  readonly opacity: number
  /** In pixels. */
  readonly offset: Point
  /** `#rrggbb` or `#aarrggbb`, multiplied into the layer's art. */
  readonly tint?: string
  readonly parallax?: Point
  /** Overrides the role of everything in the layer. */
  readonly role?: Role
}

export const AUTO_SLOTS = ['floor', 'walls', 'things'] as const
export type AutoSlot = (typeof AUTO_SLOTS)[number]

/** Its first cell's corner and its cells' sides are in the level's pixels, and its size is in cells. */
export interface LayerGrid extends Rect {
  readonly tileWidth: number
  readonly tileHeight: number
}

export interface TileLayer extends LayerBase {
  readonly type: 'tiles'
  /** The size of `grid`, or else of the level. */
  readonly cells: CellGrid
  /** Where its cells aren't the level's. See `ownGrid.ts`. */
  readonly grid?: LayerGrid
  /** What the paint target Auto puts on this layer. */
  readonly auto?: AutoSlot
  /** Overrides how many steps the layer's walls rise. */
  readonly wallHeight?: number
  /** On a value layer, the slot of its tileset of values. See `values.ts`. */
  readonly values?: number
  /** Without this, a value's colour shows until a rule layer dresses its cell. */
  readonly showValues?: 'always' | 'never'
  /** On a rule layer, whose cells hold the tiles that its rules made. */
  readonly rules?: Dressing
}

export interface ObjectLayer extends LayerBase {
  readonly type: 'objects'
  readonly objects: readonly LevelObject[]
  readonly color?: string
  readonly drawOrder: 'topdown' | 'index'
}

export interface ImageLayer extends LayerBase {
  readonly type: 'image'
  readonly image: ImageRef | null
  /** How it fills the level, where it isn't drawn at its own size. */
  readonly fit?: PictureFit
  readonly repeatX: boolean
  readonly repeatY: boolean
}

export interface GroupLayer extends LayerBase {
  readonly type: 'group'
  readonly layers: readonly Layer[]
}

export type Layer = TileLayer | ObjectLayer | ImageLayer | GroupLayer

/** It holds painted tiles: neither values nor what rules made. */
export const isPlainTiles = ({ values, rules }: TileLayer): boolean => values === undefined && !rules

/** What a new layer of any type starts with. */
export function layerDefaults(id: number, name: string): LayerBase {
  return { id, name, visible: true, locked: false, opacity: 1, offset: { x: 0, y: 0 }, properties: [] }
}
