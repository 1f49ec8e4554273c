import type { Point } from '../../shared/level/geometry'
import type { ScreenPoint } from '../../shared/views/spaces'
import type { Pane } from './pane'

export interface ToolPointer {
  /**
   * At a press or hover, the cell that the eye sees; in a drag, the cell on the ground as it was when the drag began.
   * It may lie outside the level, and runs on unbroken across the seam: pass it through `cellInLevel`.
   */
  readonly cell: Point
  /** The place on the ground in the pixels that objects use, also unbroken across the seam. */
  readonly pixel: Point
  readonly screen: ScreenPoint
  readonly pane: Pane
  readonly shift: boolean
  readonly alt: boolean
  /** Ctrl, or Cmd on macOS. */
  readonly mod: boolean
  /** It comes from the keyboard's cursor. */
  readonly keyboard?: true
  /** 2 for a double click. */
  readonly clicks: number
}
