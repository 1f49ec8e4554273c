import { InputError } from '../../shared/InputError'
import { replayProjectLog } from '../../shared/recovery/ProjectJournal'
import { replayLog, type Replayed, type ReplayHost } from '../../shared/recovery/replayLog'
import { bridge } from '../bridge/bridge'
import type { Editor } from '../editor/Editor'
import { readFromDisk } from '../files/outside/readFromDisk'
import { mayDropProject } from '../files/project/closeProject'
import { notify } from '../widgets/notify'
import { pacer } from '../widgets/pause'
import { reportError } from '../widgets/reportError'
import { runTask } from '../widgets/runTask'
import { claimWork, discardLogs, type AbandonedLog } from './abandonedLogs'
import { workKept } from './keepWork'
import { showRestored } from './restoreLevel'
import { restoreProject } from './restoreProject'

const UNTOUCHED_CELLS = {
  'from a newer file': 'The file has changed since, and the parts that you hadn’t edited come from it.',
  lost: 'The file has since gone or changed size, so parts that you hadn’t edited are empty.',
}

function replayHost(signal: AbortSignal): ReplayHost {
  const pause = pacer()
  return {
    readLog: (document) => bridge.readRecovery({ document }),
    readFile: (path) =>
      readFromDisk(path).catch((error: Error) =>
        error.name === 'InputError' ? null : Promise.reject(error),
      ),
    pause: () => pause().then(() => signal.throwIfAborted()),
  }
}

/** The work on each level, by id, and on their project if they have one. */
async function replay({ log, name }: AbandonedLog, signal: AbortSignal) {
  const host = replayHost(signal)
  const recovered = await host.readLog(log)
  if (!recovered) throw InputError.inFile(name, 'its recovery data is damaged')
  const project = replayProjectLog(recovered)
  const levels = new Map<string, Replayed>()
  if (!project) levels.set(log, await replayLog(recovered, host))
  for (const level of project?.levels ?? []) {
    const own = await host.readLog(level.log)
    if (own) levels.set(level.id, await replayLog(own, host))
  }
  return { project, levels }
}

/** Opens the work as an unsaved tab or project, one step after the version that it began from. */
export async function restoreWork(editor: Editor, work: AbandonedLog): Promise<void> {
  const logs = await claimWork(work)
  const replayed = await runTask(`Restoring ${work.name}`, ({ signal }) => replay(work, signal))
  if (!replayed || (replayed.project && !(await mayDropProject(editor))))
    return void notify(`${work.name} will be offered again when Belfry next starts`)
  const { project, levels } = replayed
  const lost = project ? await restoreProject(editor, project, levels) : []
  if (!project) showRestored(editor, levels.get(work.log)!)
  const details = [
    ...new Set(
      [...levels.values()].flatMap(({ untouchedCells }) =>
        untouchedCells ? UNTOUCHED_CELLS[untouchedCells] : [],
      ),
    ),
    ...lost.map((name) => `The level “${name}” was too new to have a copy.`),
  ]
  if (details.length > 0)
    notify(`Your edits to ${work.name} are back, but check the rest of it`, { kind: 'warning', details })
  else notify(`Restored ${work.name}`, { kind: 'success' })
  // The old logs go only once the new work has its own.
  workKept(editor)
    .then(() => discardLogs(logs))
    .catch(reportError)
}
