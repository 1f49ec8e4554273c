import { defineState } from './defineState'
import type { Editor } from './Editor'
import { playEffectsState } from './playEffects'

/** By document, the height above which its slanted views show nothing. */
export const cutawayState = defineState(() => ({
  ceilings: new Map<string, number>() as ReadonlyMap<string, number>,
}))

/** Play shows the whole level. */
export function ceilingOf(editor: Editor): number | undefined {
  return editor.get(playEffectsState).playing
    ? undefined
    : editor.get(cutawayState).ceilings.get(editor.document.id)
}

export function setCeiling(editor: Editor, ceiling: number | undefined): void {
  const ceilings = new Map(editor.get(cutawayState).ceilings)
  if (ceiling === undefined) ceilings.delete(editor.document.id)
  else ceilings.set(editor.document.id, ceiling)
  editor.set(cutawayState, { ceilings })
}
