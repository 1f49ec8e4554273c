import type { Level } from '../../level/level'
import type { KeyMarked } from '../../level/levelKeys'
import type { Tiling } from '../../views/tiling'
import type { View } from '../../views/view'
import type { Images } from '../bitmap'
import type { Sprite } from '../Raster'

/** Everything that decides what a tile looks like in one view. */
export interface Projection {
  readonly level: Pick<Level, KeyMarked<'sprites'>>
  readonly images: Images
  readonly view: View
  readonly tiling: Tiling
  /** A layer's own, in steps. */
  readonly wallHeight?: number
}

/** What a tile is to the drawing order, as bits so that a pass can take several. */
export const GROUND = 1
export const WALL = 2
export const UPRIGHT = 4
export const ANY_KIND = GROUND | WALL | UPRIGHT

export interface TileSprite extends Sprite {
  readonly kind: number
  /** Nothing under its cell shows through. */
  readonly covers: boolean
}
