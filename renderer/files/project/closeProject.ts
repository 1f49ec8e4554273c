import { findEntry } from '../../../shared/project/project'
import { hasWorkToLose, type LevelDocument } from '../../editor/documents/levelDocument'
import { documentTitle, showDocument } from '../../editor/documents/showDocument'
import type { Editor } from '../../editor/Editor'
import { projectTitle } from '../../editor/project/projectDocument'
import { ask } from '../../widgets/ask'
import { earlierWorkFinished } from '../saveQueue'
import { saveProject } from './saveProject'

const NAMED_LEVELS = 10

function unsavedLevels(editor: Editor): LevelDocument[] {
  const project = editor.project.value!
  return editor.documents.all.filter(
    (document) =>
      document.levelId !== undefined && findEntry(project, document.levelId) && hasWorkToLose(document),
  )
}

/** Asks once about all that is unsaved in the project and its levels. */
export async function mayDropProject(editor: Editor): Promise<boolean> {
  await earlierWorkFinished(editor, editor.project.document?.id ?? '')
  const { document } = editor.project
  if (!document) return true
  const levels = unsavedLevels(editor)
  const hanging = levels.find(({ overhang }) => overhang)
  if (hanging) {
    showDocument(editor, hanging.id)
    await editor.commands.run('edit.selectNone')
    return !editor.documents.find(hanging.id)?.overhang && mayDropProject(editor)
  }
  if (!document.isUnsaved && levels.length === 0) return true
  const more = levels.length > NAMED_LEVELS ? [`and ${levels.length - NAMED_LEVELS} more`] : []
  const answer = await ask({
    title: `Save the changes to ${projectTitle(document)}?`,
    message: `They will be lost if you don't${levels.length > 0 ? ', with those to these levels:' : '.'}`,
    details: [...levels.slice(0, NAMED_LEVELS).map(documentTitle), ...more],
    buttons: [
      { id: 'drop', label: "Don't save", variant: 'danger' },
      { id: 'cancel', label: 'Cancel' },
      { id: 'save', label: 'Save', variant: 'primary' },
    ],
  })
  return answer === 'drop' || (answer === 'save' && (await saveProject(editor)) && mayDropProject(editor))
}

/** Closes the project and its levels' tabs. False if the user thought better of it. */
export async function closeProject(editor: Editor): Promise<boolean> {
  if (!(await mayDropProject(editor))) return false
  if (editor.project.document) editor.project.close()
  return true
}
