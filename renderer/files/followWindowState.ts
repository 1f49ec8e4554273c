import { showWindowState } from '../bridge/shellWindow'
import { activeDocument, useDocuments } from '../editor/documents/documents'
import { documentTitle } from '../editor/documents/showDocument'

/** Keeps the window's title, and whether closing it asks first, in step with the open levels. */
export function followWindowState(): void {
  let shown = ''
  const follow = (): void => {
    const active = activeDocument()
    const state = {
      title: `${active.isUnsaved ? '• ' : ''}${documentTitle(active).slice(0, 200)} – Belfry`,
      unsaved: useDocuments.getState().documents.some(({ isUnsaved }) => isUnsaved),
      path: active.file?.path ?? null,
    }
    if (JSON.stringify(state) === shown) return
    shown = JSON.stringify(state)
    showWindowState(state)
  }
  useDocuments.subscribe(follow)
  follow()
}
