import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'
import type { Point } from '../../shared/level/geometry'
import type { ScreenPoint } from '../../shared/views/spaces'
import type { Pane } from '../state/pane'
import type { Ghost } from '../state/pointer'

export interface ToolPointer {
  /**
   * At a press or hover, the cell that the eye sees; in a drag, the cell on the plane where the drag began.
   * It may lie outside the level, and runs on unbroken across the seam: pass it through `cellInLevel`.
   */
  readonly cell: Point
  /** The place on the ground in the pixels that objects use, also unbroken across the seam. */
  readonly pixel: Point
  /** The drag crossed the tower's seam in a level that doesn't wrap: don't join this cell to the last. */
  readonly jumped?: true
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

/** One drag. It shows its work with `showDraft` and commits once, on release. */
export interface Gesture {
  /** Called for every movement, even within one cell. */
  move(pointer: ToolPointer): void
  release(pointer: ToolPointer): void
  /** Escape, undo or another edit came first. The draft is dropped anyway. */
  cancel?(): void
}

export interface Tool {
  readonly id: string
  readonly title: string
  /** One line for the status bar on how to use it. */
  readonly hint: string
  readonly icon: LucideIcon
  readonly shortcut?: string
  /** A CSS cursor. */
  readonly cursor?: string
  /** It paints stamps and terrain alike, so choosing either keeps it in hand. */
  readonly takesAnyPaint?: true
  /** It works on objects, so an outline round the hovered cell would mislead. */
  readonly hidesCell?: true
  /** The left button, or Enter at the keyboard's cursor. */
  press(pointer: ToolPointer): Gesture | null
  /** The right button. */
  pressSecondary?(pointer: ToolPointer): Gesture | null
  /** Called as the pointer moves with no button held. */
  hover?(pointer: ToolPointer): Ghost
  /** Controls for the bar above the level. */
  readonly Options?: ComponentType
}
