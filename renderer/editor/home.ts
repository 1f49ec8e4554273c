import { defineState } from './defineState'
import type { Editor } from './Editor'

export const homeState = defineState(() => ({ shown: false }))

export function leaveHome(editor: Editor): void {
  editor.set(homeState, { shown: false })
}
