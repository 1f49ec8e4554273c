import { createLevel } from '../../shared/level/createLevel'
import { hasWorkToLose } from '../editor/documents/levelDocument'
import { documentTitle, showDocument } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
import { ask } from '../widgets/ask'
import { earlierWorkFinished, saveDocument } from './saveDocument'

const BLANK_SIZE = { width: 32, height: 24 }

async function mayDrop(editor: Editor, id: string): Promise<boolean> {
  await earlierWorkFinished(editor, id)
  const document = editor.documents.find(id)
  if (!document || !hasWorkToLose(document)) return true
  showDocument(editor, id)
  if (document.overhang) {
    await editor.commands.run('edit.selectNone')
    return !editor.documents.find(id)?.overhang && mayDrop(editor, id)
  }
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
  return answer === 'drop' || (answer === 'save' && (await saveDocument(editor, id)) && mayDrop(editor, id))
}

/** Closes a tab, asking first if it holds unsaved work. The last one gives way to a blank level. */
export async function closeDocument(editor: Editor, id: string): Promise<void> {
  if (!(await mayDrop(editor, id)) || !editor.documents.find(id)) return
  if (editor.documents.state.documents.length === 1) editor.documents.add(createLevel(BLANK_SIZE), null)
  editor.documents.remove(id)
}

export async function mayCloseWindow(editor: Editor): Promise<boolean> {
  for (const { id } of editor.documents.state.documents) if (!(await mayDrop(editor, id))) return false
  return true
}
