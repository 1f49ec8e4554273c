import { clearNotices } from '../widgets/notify'
import { LAST_EDIT } from '../widgets/reportError'
import { followReshaping } from './cameras'
import { useDocuments } from './documents/documents'
import { swapLayout } from './panes'

/** Keeps the panes, cameras and notices in step with the tabs and their levels. Gives the way to stop. */
export function followDocuments(): () => void {
  return useDocuments.subscribe(({ documents, activeId }, before) => {
    if (activeId !== before.activeId) {
      swapLayout(before.activeId, activeId)
      clearNotices(LAST_EDIT)
    }
    for (const document of documents) {
      const history = before.documents.find(({ id }) => id === document.id)?.history
      if (!history || history === document.history) continue
      followReshaping(document, history)
      clearNotices(LAST_EDIT)
    }
  })
}
