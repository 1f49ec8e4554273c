import type { LevelDocument } from '../editor/documents/levelDocument'
import type { Editor } from '../editor/Editor'

const lastSaves = new Map<string, Promise<unknown>>()

/** The saves of a level or a project, and the long edit, that were asked for before now. */
export async function earlierWorkFinished(editor: Editor, id: string): Promise<void> {
  await Promise.all([lastSaves.get(id), editor.job?.ended])
}

function inTurn(editor: Editor, id: string, work: () => Promise<boolean> | false): Promise<boolean> {
  const saving = earlierWorkFinished(editor, id).then(work)
  lastSaves.set(
    id,
    saving.catch(() => {}),
  )
  return saving
}

/** Each save of a level starts from the stamp that the one before it left. */
export function inTurnWithSaves(
  editor: Editor,
  id: string,
  save: (document: LevelDocument) => Promise<boolean>,
): Promise<boolean> {
  return inTurn(editor, id, () => {
    const document = editor.documents.find(id)
    return document ? save(document) : false
  })
}

/** Likewise for the open project. False if it has been closed by then. */
export function inTurnWithProjectSaves(editor: Editor, save: () => Promise<boolean>): Promise<boolean> {
  const id = editor.project.document?.id ?? ''
  return inTurn(editor, id, () => editor.project.document?.id === id && save())
}
