import { documentsState } from '../editor/documents/Documents'
import type { Editor } from '../editor/Editor'
import { clipboardState } from '../selection/clipboard'
import { objectClipboardState } from './objectClipboard'
import { objectSettingsState } from './objectSettings'
import { resetObjectWork } from './objectWork'
import { sketchState } from './tools/sketch'

export function followObjects(editor: Editor): void {
  editor.watch(
    documentsState,
    ({ activeId }, before) => activeId !== before.activeId && resetObjectWork(editor),
  )
  // To the user there is one clipboard: whatever was copied last, cells or objects, is what is pasted.
  editor.watch(clipboardState, ({ copied }, before) => {
    if (copied && copied !== before.copied) editor.set(objectClipboardState, { copied: null })
  })
  editor.watch(objectSettingsState, ({ shape }, before) => {
    if (shape !== before.shape && editor.get(sketchState).sketch) editor.gesture.cancel()
  })
}
