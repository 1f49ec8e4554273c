import { showDocument } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
import { giveLevelFile } from './project/giveLevelFile'
import { isHeldLevel, saveProject, saveProjectAs } from './project/saveProject'
import { saveElsewhere, saveTo } from './saveLevelFile'
import { inTurnWithSaves } from './saveQueue'

/** Saves back to the file that was opened, in its format, and with it its project. False if the user thought better of it. */
export function saveDocument(editor: Editor, id: string): Promise<boolean> {
  if (editor.documents.find(id)?.levelId !== undefined) return saveProject(editor, [id])
  return inTurnWithSaves(editor, id, (document) => {
    const { file } = document
    return file
      ? saveTo(editor, id, { ...file, expected: file.stamp })
      : saveElsewhere(editor, document, 'belfry')
  })
}

/** A project's level takes the new file for its own. One that can have no file is saved with a copy of its project. */
export async function saveDocumentAs(editor: Editor, id: string): Promise<boolean> {
  const before = editor.documents.find(id)
  if (before && isHeldLevel(editor, before)) return saveProjectAs(editor)
  if (before?.levelId !== undefined) return giveLevelFile(editor, before.levelId, { removesOld: false })
  return inTurnWithSaves(editor, id, (document) =>
    saveElsewhere(editor, document, document.file?.format ?? 'belfry'),
  )
}

/** Every tab that has unsaved edits, and the project. */
export async function saveAll(editor: Editor): Promise<boolean> {
  if (editor.project.document && !(await saveProject(editor))) return false
  for (const { id, isUnsaved, levelId } of editor.documents.state.documents) {
    if (!isUnsaved || levelId !== undefined) continue
    // A question about a level is asked in front of it.
    if (!editor.documents.find(id)?.file) showDocument(editor, id)
    if (!(await saveDocument(editor, id))) return false
  }
  return true
}
