import { create } from 'zustand'
import type { Level } from '../../shared/level/level'

/** The level as a gesture under way would leave it. Panes show it; panels and history don't. */
export const useDraft = create<{ level: Level | null }>(() => ({ level: null }))

let cancelCurrent: (() => void) | null = null

export function showDraft(level: Level | null): void {
  useDraft.setState({ level })
}

/** Registers how to abandon the gesture that has just started. Cancel the one before first. */
export function beginGesture(cancel: () => void): void {
  cancelCurrent = cancel
}

/** Lets go of the gesture so that its own commit doesn't cancel it. */
export function endGesture(): void {
  cancelCurrent = null
}

/** Abandons the gesture under way, and says whether there was one. */
export function cancelGesture(): boolean {
  const cancel = cancelCurrent
  cancelCurrent = null
  cancel?.()
  if (useDraft.getState().level) showDraft(null)
  return cancel !== null
}
