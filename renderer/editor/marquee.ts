import type { Mask } from '../../shared/edit/cells/mask'
import type { Point } from '../../shared/level/geometry'
import { defineState } from './defineState'
import type { Editor } from './Editor'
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
export const marqueeState = defineState<{ marquee: Marquee | null }>(() => ({ marquee: null }))

export function showMarquee(editor: Editor, marquee: Marquee | null): void {
  editor.set(marqueeState, { marquee })
}

export function hideMarquee(editor: Editor): void {
  showMarquee(editor, null)
}

export const NO_OFFSET: Point = { x: 0, y: 0 }

/** An edit of more cells than this is shown as a marquee while dragging, since a draft would lag. */
export const MAX_DRAFT_CELLS = 128 * 128

/** A drag that shows a marquee while it lasts. `finish` follows its last move. */
export function marqueeGesture(editor: Editor, move: Gesture['move'], finish: () => void): Gesture {
  return {
    move,
    cancel: () => hideMarquee(editor),
    release(pointer) {
      move(pointer)
      hideMarquee(editor)
      finish()
    },
  }
}
