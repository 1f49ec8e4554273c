import { onCommandRun } from '../../editor/commands/registry'
import { useDocuments } from '../../editor/documents/documents'
import { usePanes } from '../../editor/panes'
import { HINTS, retireHint } from './hints'

/** Retires each hint once the user has done what it teaches. */
export function startHints(): void {
  onCommandRun(({ id }) => {
    for (const hint of HINTS) if (hint.commands.includes(id)) retireHint(hint.id)
  })
  usePanes.subscribe(({ active, count }, before) => {
    if (active !== before.active || count !== before.count) retireHint('views')
  })
  useDocuments.subscribe(({ documents }) => {
    if (documents.some(({ history }) => history.index > 0)) retireHint('paint')
  })
}
