import { onCloseRequest } from '../bridge/shellWindow'
import { mayCloseWindow } from '../files/closeDocument'
import { followFiles } from '../files/outside/followFiles'
import { followTilesetFiles } from '../files/tilesets/followTilesetFiles'
import { openDialog } from '../widgets/dialogs'
import { reportError } from '../widgets/reportError'
import { listAbandonedWork } from './abandonedLogs'
import { forgetAllWork, keepWork } from './keepWork'
import { RecoveryDialog, type Offer } from './RecoveryDialog'

/** Call once, after the first level is open. */
export async function startSafety(): Promise<void> {
  keepWork()
  followFiles()
  followTilesetFiles()
  onCloseRequest(async () => {
    const mayClose = await mayCloseWindow()
    if (mayClose) await forgetAllWork()
    return mayClose
  })
  const found = await listAbandonedWork().catch(reportError)
  if (found && found.length > 0) void openDialog<void, Offer>(RecoveryDialog, { found })
}
