import type { Point } from '../level/geometry'
import type { LayerGrid } from '../level/layer'
import { CLEAR, type Pixel } from './pixel'

/** Tints single cells, as the overlays of what is walkable or reachable do. */
export type Wash = (x: number, y: number) => Pixel

/** How a picture looks, beyond what the level says. Give a painter a new one to change anything. */
export interface Look {
  /** Around the level. The tower has its sky instead. */
  readonly background: Pixel
  /** Behind the level's cells. */
  readonly board: Pixel
  /** How strongly the grid shows, from 0 to 1. */
  readonly grid: number
  /** The grid shows these cells, and not the level's. */
  readonly gridCells?: LayerGrid
  /** Shows a wrapped level's repeat at both sides. */
  readonly repeats: boolean
  /** Dims every layer but this one, or those in this group. */
  readonly focusLayer?: number
  readonly wash?: Wash
  readonly contours?: boolean
  readonly heightNumbers?: boolean
  /** For marks that keep their size on screen; 1 by default. */
  readonly pixelRatio?: number
  /** In the slanted views, all above this height is cut away. */
  readonly ceiling?: number
  /** With this, parallax layers follow the camera, and lie in their own places when it looks here. */
  readonly parallaxOrigin?: Point
  /** These layers stay in their places all the same, so that tools reach what is seen. */
  readonly heldLayers?: ReadonlySet<number>
  /** The world rows that a tower's own sky spans, where the frame is only a strip of a picture. */
  readonly skySpan?: { readonly top: number; readonly height: number }
  /** The landscape stays where it is as the tower turns, so that one turn makes a loop. */
  readonly stillLandscape?: boolean
}

/** How far a wrapped level's repeats fade into the background, out of 255. */
export const VEIL_STRENGTH = 140

export const PLAIN_LOOK: Look = { background: CLEAR, board: CLEAR, grid: 0, repeats: false }
