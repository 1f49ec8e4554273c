import type { Point } from './geometry'
import type { Layout } from './level'
import { isStaggered } from './stagger'

/**
 * `contain` and `cover` keep a picture's proportions. `crop` and `overflow` keep its size. `slices` repeats its
 * middle and sides between its corners.
 */
export const FIT_MODES = ['stretch', 'contain', 'cover', 'crop', 'overflow', 'repeat', 'slices'] as const

/** How a picture fills a box of another size: an object's, or the whole level. */
export interface PictureFit {
  readonly mode: (typeof FIT_MODES)[number]
  /** The point that the picture and the box share, from (0, 0) at their top left to (1, 1). */
  readonly anchor: Point
  /** For `slices`: the top, right, bottom and left borders, in pixels. */
  readonly borders?: readonly number[]
  readonly opacity?: number
}

const STANDING: PictureFit = { mode: 'contain', anchor: { x: 0.5, y: 1 } }

/** How a type's tile fills its object's box. Staggered lines overlap, so a box of one cell would squash it. */
export const fitOfTypeTile = (layout: Layout): PictureFit | undefined =>
  isStaggered(layout) ? STANDING : undefined
