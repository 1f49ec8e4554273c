import type { Cell } from '../level/cell'
import type { GridPoint } from '../views/spaces'

/** Something that moves in play. It is drawn over the cached picture, in depth order with the walls. */
export interface Actor {
  /** The middle of its bottom edge. */
  readonly feet: GridPoint
  /** The height of its feet, which eases over steps and ramps. Platform mode gives none. */
  readonly elevation?: number
  readonly art: { readonly cell: Cell } | { readonly avatarFrame: number }
  /** In rows. */
  readonly height: number
  readonly mirrored?: boolean
}
