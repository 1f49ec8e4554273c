import { basename } from 'pathe'
import type { SavedVersion } from '../../shared/bridge/results'
import { presentLevel } from '../../shared/level/history'
import { shareUnchanged } from '../../shared/recovery/shareUnchanged'
import { bridge } from '../bridge/bridge'
import { readInWorker } from '../files/inWorker'
import { commitLevel, findDocument } from '../state/documents'
import type { LevelDocument } from '../state/levelDocument'
import { openDialog } from '../widgets/dialogs'
import { notify } from '../widgets/notify'
import { runTask } from '../widgets/runTask'
import { formatMoment } from './formatMoment'
import { VersionsDialog, type Versions } from './VersionsDialog'

/** Lets the user choose one of the file's saved versions, and makes it an undo step. */
export async function restoreVersion({ id, file }: LevelDocument): Promise<void> {
  if (!file) return
  const { path } = file
  const versions = await bridge.listVersions({ path })
  const chosen = await openDialog<SavedVersion, Versions>(VersionsDialog, { name: basename(path), versions })
  if (!chosen) return
  const opened = await runTask(`Restoring ${basename(path)}`, async (control) =>
    readInWorker({ path, bytes: await bridge.readVersion({ path, id: chosen.id }) }, control),
  )
  const document = findDocument(id)
  if (!opened || !document) return
  commitLevel('Restore saved version', shareUnchanged(presentLevel(document.history), opened.level), id)
  notify(`Restored the version of ${formatMoment(chosen.savedAt)}`, {
    kind: opened.warnings.length > 0 ? 'warning' : 'success',
    details: opened.warnings,
  })
}
