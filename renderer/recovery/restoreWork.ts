import { InputError } from '../../shared/InputError'
import type { TilesetEdit } from '../../shared/level/history'
import { replayLog, type Replayed, type ReplayHost } from '../../shared/recovery/replayLog'
import { firstViewOf } from '../../shared/views/viewId'
import { bridge } from '../bridge/bridge'
import type { LevelDocument } from '../editor/documents/levelDocument'
import { tilesetEditsBetween } from '../editor/documents/sharedTilesets'
import { showDocument } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
import { showView } from '../editor/panes'
import { documentOfFile, isUntouched } from '../files/openTabs'
import { readFromDisk } from '../files/outside/readFromDisk'
import { noteConflicts, showConflicts } from '../files/outside/showConflicts'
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

const LABEL = 'Restore unsaved work'

function unsavedTilesetEdits(editor: Editor, { saved, level }: Replayed): TilesetEdit[] {
  return saved ? tilesetEditsBetween(saved, level, editor.documents.state) : []
}

/** A file has one tab, so work that was left on it joins whatever is unsaved there now. */
async function mergeIntoTab(
  editor: Editor,
  { id, levelId }: LevelDocument,
  replayed: Replayed,
): Promise<string> {
  const { saved, level } = replayed
  const { mergeLevels } = await import('../../shared/merge/mergeLevels')
  showDocument(editor, id)
  const tilesetEdits = unsavedTilesetEdits(editor, replayed)
  const merged =
    saved &&
    mergeLevels(
      editor.documents.current(saved, levelId),
      editor.level,
      editor.documents.current(level, levelId),
    )
  const step = { label: LABEL, level: { ...(merged?.level ?? level) }, tilesetEdits }
  noteConflicts(step.level, merged?.conflicts ?? [])
  editor.documents.commitStep(step, id)
  void showConflicts(editor, id)
  return id
}

async function showRestored(editor: Editor, replayed: Replayed): Promise<string> {
  const { file, saved, level } = replayed
  const open = file && documentOfFile(editor, file.path)
  if (open?.isUnsaved) return mergeIntoTab(editor, open, replayed)
  const before = editor.document
  const id = editor.documents.add(saved ?? level, file, saved)
  editor.documents.commitStep(
    { label: LABEL, level, tilesetEdits: unsavedTilesetEdits(editor, replayed) },
    id,
  )
  showView(editor, firstViewOf(level))
  if (open) editor.documents.remove(open.id)
  if (isUntouched(before)) editor.documents.remove(before.id)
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
export async function restoreWork(editor: Editor, work: AbandonedLog): Promise<void> {
  const logs = await claimWork(work)
  const replayed = await runTask(`Restoring ${work.name}`, ({ signal }) => replay(work, signal))
  if (!replayed) return void notify(`${work.name} will be offered again when Belfry next starts`)
  const id = await showRestored(editor, replayed)
  if (replayed.untouchedCells) {
    const details = [UNTOUCHED_CELLS[replayed.untouchedCells]]
    notify(`Your edits to ${work.name} are back, but check the rest of it`, { kind: 'warning', details })
  } else notify(`Restored ${work.name}`, { kind: 'success' })
  // The old logs go only once the new tab has its own.
  workKept(editor, id)
    .then(() => discardLogs(logs))
    .catch(reportError)
}
