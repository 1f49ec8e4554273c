import { documentsState } from '../../editor/documents/Documents'
import type { Editor } from '../../editor/Editor'
import { leaveHome } from '../../editor/home'

/** Home lies over the level, and steps aside as soon as a level is opened, changed or acted on. */
export function startHome(editor: Editor): void {
  let { history } = editor.document
  editor.watch(documentsState, () => {
    if (editor.document.history !== history) leaveHome(editor)
    history = editor.document.history
  })
  editor.commands.onRun(({ menu }) => {
    if (menu !== 'File' && menu !== 'Help') leaveHome(editor)
  })
}
