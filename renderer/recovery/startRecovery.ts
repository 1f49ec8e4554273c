import { onCloseRequest } from '../bridge/shellWindow'
import type { Editor } from '../editor/Editor'
import { mayCloseWindow } from '../files/closeDocument'
import { openDialog } from '../widgets/dialogs'
import { reportError } from '../widgets/reportError'
import { listAbandonedWork } from './abandonedLogs'
import { forgetAllWork, keepWork } from './keepWork'
import { RecoveryDialog, type Offer } from './RecoveryDialog'

/** Call once, after the first level is open. */
export async function startRecovery(editor: Editor): Promise<void> {
  keepWork(editor)
  onCloseRequest(async () => {
    const mayClose = await mayCloseWindow(editor)
    if (mayClose) await forgetAllWork(editor)
    return mayClose
  })
  const found = await listAbandonedWork().catch(reportError)
  if (found && found.length > 0) void openDialog<void, Offer>(RecoveryDialog, { found })
}
