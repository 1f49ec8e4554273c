import { createLevel } from '../../shared/level/createLevel'
import { addDocument, findDocument, removeDocument, useDocuments } from '../editor/documents/documents'
import { documentTitle, showDocument } from '../editor/documents/showDocument'
import { ask } from '../widgets/ask'
import { saveDocument, earlierWorkFinished } from './saveDocument'

const BLANK_SIZE = { width: 32, height: 24 }

async function mayDrop(id: string): Promise<boolean> {
  await earlierWorkFinished(id)
  const document = findDocument(id)
  if (!document || !document.isUnsaved) return true
  showDocument(id)
  const answer = await ask({
    title: `Save the changes to ${documentTitle(document)}?`,
    message: "They will be lost if you don't.",
    buttons: [
      { id: 'drop', label: "Don't save", variant: 'danger' },
      { id: 'cancel', label: 'Cancel' },
      { id: 'save', label: 'Save', variant: 'primary' },
    ],
  })
  // A long save leaves time for more edits, so it asks again if there were any.
  return answer === 'drop' || (answer === 'save' && (await saveDocument(id)) && mayDrop(id))
}

/** Closes a tab, asking first if it holds unsaved work. The last one gives way to a blank level. */
export async function closeDocument(id: string): Promise<void> {
  if (!(await mayDrop(id)) || !findDocument(id)) return
  if (useDocuments.getState().documents.length === 1) addDocument(createLevel(BLANK_SIZE), null)
  removeDocument(id)
}

export async function mayCloseWindow(): Promise<boolean> {
  for (const { id } of useDocuments.getState().documents) if (!(await mayDrop(id))) return false
  return true
}
