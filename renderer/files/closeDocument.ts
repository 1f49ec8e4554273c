import { hasWorkToLose, type LevelDocument } from '../editor/documents/levelDocument'
import { documentTitle, showDocument } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
import { ask } from '../widgets/ask'
import { mayDropProject } from './project/closeProject'
import { saveDocument } from './saveDocument'
import { earlierWorkFinished } from './saveQueue'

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

/** Undo in the world view may need the level, so its document stays, with no tab and as it was saved. */
function parkAsSaved(editor: Editor, { id, levelId, file, saved, isUnsaved }: LevelDocument): void {
  if (!isUnsaved || !saved) return editor.documents.park(id)
  editor.documents.remove(id)
  editor.documents.addParked(levelId!, saved, file)
}

/** Closes a tab, asking first if it holds unsaved work. A project's new level stays in the project, unsaved. */
export async function closeDocument(editor: Editor, id: string): Promise<void> {
  const { levelId, saved, overhang } = editor.documents.find(id) ?? {}
  const isKept = levelId !== undefined && !overhang && (!saved || !editor.project.document?.file)
  if (isKept) return editor.documents.park(id)
  const document = (await mayDrop(editor, id)) && editor.documents.find(id)
  if (!document) return
  if (document.levelId !== undefined) editor.project.steps.abandon(document)
  if (document.levelId !== undefined && editor.project.needsDocument(document.levelId))
    parkAsSaved(editor, document)
  else editor.documents.remove(id)
}

export async function mayCloseWindow(editor: Editor): Promise<boolean> {
  if (!(await mayDropProject(editor))) return false
  for (const { id, levelId } of editor.documents.state.documents)
    if (levelId === undefined && !(await mayDrop(editor, id))) return false
  return true
}
