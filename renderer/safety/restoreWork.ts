import { InputError } from '../../shared/InputError'
import { replayLog, type Replayed, type ReplayHost } from '../../shared/recovery/replayLog'
import { firstViewOf } from '../../shared/views/viewId'
import { bridge } from '../bridge/bridge'
import { readFromDisk } from '../files/outside/readFromDisk'
import { activeDocument, addDocument, commitLevel, removeDocument, useDocuments } from '../state/documents'
import { isUnsaved } from '../state/levelDocument'
import { showView } from '../state/panes'
import { notify } from '../widgets/notify'
import { reportError } from '../widgets/reportError'
import { runTask } from '../widgets/runTask'
import { claimWork, discardLogs, type AbandonedLog } from './abandonedLogs'
import { workKept } from './keepWork'
import { pacer } from './pause'

const UNTOUCHED_CELLS = {
  'from a newer file': 'The file has changed since, and the parts that you hadn’t edited come from it.',
  lost: 'The file has since gone or changed size, so parts that you hadn’t edited are empty.',
}

function showRestored({ file, saved, level }: Replayed): string {
  const before = activeDocument()
  const replaced = useDocuments.getState().documents.filter((open) => {
    if (isUnsaved(open)) return false
    return open.file ? open.file.path === file?.path : open === before && open.history.steps.length === 1
  })
  const id = addDocument(saved ?? level, file, saved)
  commitLevel('Restore unsaved work', level, id)
  showView(firstViewOf(level))
  for (const open of replaced) removeDocument(open.id)
  return id
}

async function replay({ log, name }: AbandonedLog, signal: AbortSignal): Promise<Replayed> {
  const pause = pacer()
  const host: ReplayHost = {
    readLog: (document) => bridge.readRecovery({ document }),
    readFile: (path) =>
      readFromDisk(path).catch((error: Error) =>
        error.name === 'InputError' ? null : Promise.reject(error),
      ),
    pause: () => pause().then(() => signal.throwIfAborted()),
  }
  const recovered = await host.readLog(log)
  if (!recovered) throw InputError.inFile(name, 'its recovery data is damaged')
  return replayLog(recovered, host)
}

/** Opens the work as an unsaved tab, one step after the version that it began from. */
export async function restoreWork(work: AbandonedLog): Promise<void> {
  const logs = await claimWork(work)
  const replayed = await runTask(`Restoring ${work.name}`, ({ signal }) => replay(work, signal))
  if (!replayed) return void notify(`${work.name} will be offered again when Belfry next starts`)
  const id = showRestored(replayed)
  if (replayed.untouchedCells) {
    const details = [UNTOUCHED_CELLS[replayed.untouchedCells]]
    notify(`Your edits to ${work.name} are back, but check the rest of it`, { kind: 'warning', details })
  } else notify(`Restored ${work.name}`, { kind: 'success' })
  // The old logs go only once the new tab has its own.
  workKept(id)
    .then(() => discardLogs(logs))
    .catch(reportError)
}
