import type { Point, Rect, Size } from './geometry'
import type { LevelObject } from './levelObject'
import type { PictureFit } from './pictureFit'
import type { PiecePart } from './piece'
import type { Annotated, Kept } from './property'
import type { Role } from './role'
import type { ValueGroup, ValueLook } from './values'

export interface ImageRef extends Size {
  /** An absolute path with forward slashes, or a `data:` URL for an image stored inside a file. */
  readonly path: string
  /** Pixels of exactly this `#rrggbb` are transparent. */
  readonly colorKey?: string
  readonly kept?: Kept
}

export interface SheetSize {
  readonly columns: number
  readonly rows: number
}

export interface Sheet extends SheetSize {
  readonly image: ImageRef
  readonly margin: number
  readonly spacing: number
  /** The sizes that the sheet has grown through, which fix its tiles' ids: see `sheetIds.ts`. */
  readonly idSizes?: readonly SheetSize[]
}

export interface AnimationStep {
  readonly tileId: number
  readonly milliseconds: number
}

export interface Tile extends Annotated {
  /** A tile without a role counts as floor. */
  readonly role?: Role
  /** How many steps it rises as a wall. */
  readonly wallHeight?: number
  readonly piece?: PiecePart
  /** A collection's tile has its own image, or the part `crop` of one. */
  readonly image?: ImageRef
  readonly crop?: Rect
  /** How it fills an object that shows it, where it isn't stretched. */
  readonly fit?: PictureFit
  /** Drawn as this text, for a file's cells that have no art. */
  readonly label?: string
  /** In a tileset of values. */
  readonly value?: ValueLook
  readonly animation?: readonly AnimationStep[]
  /** The id of the tile that is laid on the cliffs under it. */
  readonly side?: number
  /** Its weight in random painting and among a terrain's equal tiles; 1 when absent. */
  readonly probability?: number
  readonly collision?: readonly LevelObject[]
}

export interface WangColor extends Annotated {
  readonly name: string
  readonly color: string
  /** The tile that stands for it, or -1. */
  readonly tileId: number
  readonly probability: number
}

/** A colour's number (from 1; 0 for none) at the top, top right, right and so on clockwise: 8 in all. */
export type WangId = readonly number[]

/** Those for hexagons use the six places of a wang id that lie towards their sides or corners. */
export const HEX_WANG_TYPES = ['pointyEdge', 'pointyCorner', 'flatEdge', 'flatCorner'] as const
export const WANG_TYPES = ['edge', 'corner', 'mixed', ...HEX_WANG_TYPES] as const
export type WangType = (typeof WANG_TYPES)[number]

/** A terrain set, as Tiled models it. */
export interface WangSet extends Annotated {
  readonly name: string
  readonly type: WangType
  readonly tileId: number
  readonly colors: readonly WangColor[]
  readonly wangIds: Readonly<Record<number, WangId>>
}

export const OBJECT_ALIGNMENTS = [
  'topleft',
  'top',
  'topright',
  'left',
  'center',
  'right',
  'bottomleft',
  'bottom',
  'bottomright',
] as const

/** How the art was drawn. Art that isn't square is never projected a second time. */
export type ArtShape = 'square' | 'isometric' | 'hex'

export interface Tileset extends Annotated {
  /** Names the tileset in cells, and holds for as long as it is in the level. */
  readonly slot: number
  readonly name: string
  /** The absolute path of the tileset's own file, if it has one. */
  readonly file?: string
  /** Its file couldn't be read: its cells show placeholders and are saved as they are. */
  readonly missing?: true
  readonly tileWidth: number
  readonly tileHeight: number
  /** `null` for a collection of separate images. */
  readonly sheet: Sheet | null
  /** By tile id: every tile of a collection, and those of a sheet that have something set. */
  readonly tiles: Readonly<Record<number, Tile>>
  /** The id of a collection's next image, where that isn't the one after its last: ids are never reused. */
  readonly nextTileId?: number
  readonly wangSets: readonly WangSet[]
  /** Only a tileset of values has this, even if it is empty. */
  readonly valueGroups?: readonly ValueGroup[]
  readonly art: ArtShape
  /** The anchor: how far art is moved from having its bottom left corner on the cell's. */
  readonly offset: Point
  /** The size of the ground that a tile of isometric or hex art covers, at the bottom of its picture. */
  readonly footprint?: Size
  readonly objectAlignment?: (typeof OBJECT_ALIGNMENTS)[number]
  /** Tiles are scaled to the level's cells, with or without keeping their proportions. */
  readonly fitToCell?: 'stretch' | 'contain'
}
