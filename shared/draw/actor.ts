import type { Cell } from '../level/cell'
import type { Rect } from '../level/geometry'
import type { GridPoint } from '../views/spaces'
import type { Bitmap } from './bitmap'

/** Part of an image that is a game's own, and no level's. `id` tells its bitmap from others. */
export interface OwnArt {
  readonly id: number
  readonly bitmap: Bitmap
  readonly crop: Rect
}

/** Something that moves in play. It is drawn over the cached picture, in depth order with the walls. */
export interface Actor {
  /** The middle of its bottom edge. */
  readonly feet: GridPoint
  /** The height of its feet, which eases over steps and ramps. Platform mode gives none. */
  readonly elevation?: number
  readonly art: { readonly cell: Cell } | { readonly avatarFrame: number } | OwnArt
  /** In rows. */
  readonly height: number
  /** In columns. With it, a tile is drawn as a wall is, and fills that box. */
  readonly width?: number
  readonly mirrored?: boolean
}
