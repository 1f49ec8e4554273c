import type { Level } from '../../shared/level/level'
import { offGrid } from '../../shared/level/ownGrid'
import { defineState } from './defineState'
import type { Editor } from './Editor'

/** The level as a gesture under way would leave it. Panes show it; panels and history don't. */
export const draftState = defineState<{ level: Level | null }>(() => ({ level: null }))

/** There is one gesture at a time. */
export class Gestures {
  #cancel: (() => void) | null = null
  #waits = false

  constructor(private readonly editor: Editor) {}

  get isUnderWay(): boolean {
    return this.#cancel !== null
  }

  showDraft(level: Level | null): void {
    this.editor.set(draftState, { level: level && offGrid(level) })
  }

  /** Registers how to abandon the gesture that has just started. Cancel the one before first. */
  begin(cancel: () => void, { waits = false } = {}): void {
    this.#cancel = cancel
    this.#waits = waits
  }

  /** A dialog takes the pointer from a drag. A gesture that only `waits` for a click can go on afterwards. */
  yieldToDialog(): void {
    if (this.#waits) this.showDraft(null)
    else this.cancel()
  }

  /** Lets go of the gesture so that its own commit doesn't cancel it. */
  end(): void {
    this.#cancel = null
    this.#waits = false
  }

  /** Abandons the gesture under way, and says whether there was one. */
  cancel(): boolean {
    const cancel = this.#cancel
    this.end()
    cancel?.()
    if (this.editor.get(draftState).level) this.showDraft(null)
    return cancel !== null
  }
}
