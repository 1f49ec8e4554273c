import { showWindowState } from '../bridge/shellWindow'
import { documentsState } from '../editor/documents/Documents'
import { hasWorkToLose } from '../editor/documents/levelDocument'
import { documentTitle } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'

/** Keeps the window's title, and whether closing it asks first, in step with the open levels. */
export function followWindowState(editor: Editor): void {
  let shown = ''
  const follow = (): void => {
    const active = editor.document
    const state = {
      title: `${active.isUnsaved ? '• ' : ''}${documentTitle(active).slice(0, 200)} – Belfry`,
      unsaved: editor.documents.state.documents.some(hasWorkToLose),
      path: active.file?.path ?? null,
    }
    if (JSON.stringify(state) === shown) return
    shown = JSON.stringify(state)
    showWindowState(state)
  }
  editor.watch(documentsState, follow)
  follow()
}
