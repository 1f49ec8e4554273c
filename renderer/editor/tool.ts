import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'
import type { Paint } from '../../shared/edit/paint/paint'
import type { Editor } from './Editor'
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
  readonly cursor?: string | ((editor: Editor) => string)
  /** Choosing such paint keeps it in hand. */
  takesPaint?(editor: Editor, paint: Paint): boolean
  /** It works on objects, so an outline round the hovered cell would mislead. */
  readonly hidesCell?: true
  /** It works on the level's own cells, even while the target layer has others. */
  readonly onLevelGrid?: true
  /** Called each time that it is chosen. */
  enter?(editor: Editor): void
  /** Called once another tool is in hand. */
  exit?(editor: Editor): void
  /** The left button, or Enter at the keyboard's cursor. */
  press(editor: Editor, pointer: ToolPointer): Gesture | null
  /** The right button. */
  pressSecondary?(editor: Editor, pointer: ToolPointer): Gesture | null
  /** Called as the pointer moves with no button held. */
  hover?(editor: Editor, pointer: ToolPointer): Ghost
  /** Controls for the bar above the level. */
  readonly Options?: ComponentType
}
