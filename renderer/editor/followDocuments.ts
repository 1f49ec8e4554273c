import { clearNotices } from '../widgets/notify'
import { LAST_EDIT } from '../widgets/reportError'
import { followReshaping } from './cameras'
import { allDocuments, documentsState } from './documents/Documents'
import type { Editor } from './Editor'
import { swapLayout } from './panes'

/** Keeps the project, panes, cameras and notices in step with the tabs and their levels. */
export function followDocuments(editor: Editor): void {
  editor.watch(documentsState, ({ tilesets }, before) => {
    editor.project.followDocuments(allDocuments(before))
    if (tilesets !== before.tilesets) editor.project.followTilesets(before.tilesets)
  })
  editor.watch(documentsState, ({ documents, activeId }, before) => {
    if (activeId !== before.activeId) {
      swapLayout(editor, before.activeId, activeId)
      clearNotices(LAST_EDIT)
    }
    for (const document of documents) {
      const history = before.documents.find(({ id }) => id === document.id)?.history
      if (!history || history === document.history) continue
      followReshaping(editor, document, history)
      clearNotices(LAST_EDIT)
    }
  })
}
