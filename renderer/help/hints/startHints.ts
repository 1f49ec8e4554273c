import { documentsState } from '../../editor/documents/Documents'
import type { Editor } from '../../editor/Editor'
import { panesState } from '../../editor/panes'
import { HINTS, retireHint } from './hints'

/** Retires each hint once the user has done what it teaches. */
export function startHints(editor: Editor): void {
  editor.commands.onRun(({ id }) => {
    for (const hint of HINTS) if (hint.commands.some((other) => other === id)) retireHint(editor, hint.id)
  })
  editor.watch(panesState, ({ active, count }, before) => {
    if (active !== before.active || count !== before.count) retireHint(editor, 'views')
  })
  editor.watch(documentsState, ({ documents }) => {
    if (documents.some(({ history }) => history.index > 0)) retireHint(editor, 'paint')
  })
}
