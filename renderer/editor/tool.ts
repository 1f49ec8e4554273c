import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'
import type { Ghost } from './pointer'
import type { ToolPointer } from './toolPointer'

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
