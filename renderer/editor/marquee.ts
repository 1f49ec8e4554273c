import { create } from 'zustand'
import type { Mask } from '../../shared/edit/cells/mask'
import type { Point } from '../../shared/level/geometry'
import type { Gesture } from './tool'

export interface Marquee {
  readonly mask: Mask
  /** Where the mask's first cell is shown. */
  readonly corner: Point
  /** It is the selection as a gesture would leave it, rather than something to show beside the selection. */
  readonly replacesSelection?: boolean
  /** It is the selection itself, on its way somewhere. */
  readonly isSelection?: true
}

/** The outline of the cells that a gesture is working on. */
export const useMarquee = create<{ marquee: Marquee | null }>(() => ({ marquee: null }))

export function showMarquee(marquee: Marquee | null): void {
  useMarquee.setState({ marquee })
}

export function hideMarquee(): void {
  showMarquee(null)
}

export const NO_OFFSET: Point = { x: 0, y: 0 }

/** An edit of more cells than this is shown as a marquee while dragging, since a draft would lag. */
export const MAX_DRAFT_CELLS = 128 * 128

/** A drag that shows a marquee while it lasts. `finish` follows its last move. */
export function marqueeGesture(move: Gesture['move'], finish: () => void): Gesture {
  return {
    move,
    cancel: hideMarquee,
    release(pointer) {
      move(pointer)
      hideMarquee()
      finish()
    },
  }
}
