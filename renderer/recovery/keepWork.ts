import { Journal } from '../../shared/recovery/Journal'
import type { LogStore, Work } from '../../shared/recovery/logFormat'
import { bridge } from '../bridge/bridge'
import { useConnection } from '../bridge/connection'
import { defineState } from '../editor/defineState'
import { documentsState } from '../editor/documents/Documents'
import { withSharedTilesets } from '../editor/documents/sharedTilesets'
import type { Editor } from '../editor/Editor'
import { draftState } from '../editor/Gestures'
import { notify } from '../widgets/notify'
import { listAbandonedLogs } from './abandonedLogs'
import { runInSlices } from './pause'
import { WorkKeeper } from './WorkKeeper'

/** Closing the window doesn't wait longer than this for a store that keeps failing. */
const PATIENCE_MS = 3000

const store: LogStore = {
  snapshot: (document, label, bytes) => bridge.snapshotRecovery({ document, ...label, bytes }),
  append: (document, bytes) => bridge.appendRecovery({ document, bytes }),
  discard: (document) => bridge.discardRecovery({ document }),
}

const keepingState = defineState(() => ({
  /** By tab, from its first edit on. */
  keepers: new Map<string, { readonly keeper: WorkKeeper; seen: Work | null }>(),
  failing: new Set<string>(),
  dismissWarning: null as (() => void) | null,
  isLeaving: false,
}))

function workOf(editor: Editor, id: string): Work | null {
  const document = editor.documents.find(id)
  if (!document || editor.get(keepingState).isLeaving) return null
  const state = editor.documents.state
  const draft = id === state.activeId ? editor.get(draftState).level : null
  // With the tilesets as their files hold them, so that the log's changes include those not yet saved there.
  const saved = document.saved && withSharedTilesets(document.saved, state, 'saved')
  return { file: document.file, saved, level: draft ?? (document.isUnsaved ? document.level : saved!) }
}

function report(editor: Editor, id: string, failure: Error | null): void {
  const { failing, dismissWarning } = editor.get(keepingState)
  const failedBefore = failing.has(id)
  if (failure) failing.add(id)
  else failing.delete(id)
  // A server that has gone fails a call just before the banner says so.
  if (failure && failedBefore && useConnection.getState().connected) {
    if (dismissWarning) return
    const dismiss = notify('Unsaved work can’t be kept for recovery, so save it soon', {
      kind: 'error',
      details: [failure.message],
    })
    editor.set(keepingState, { dismissWarning: dismiss })
  } else if (failing.size === 0 && dismissWarning) {
    dismissWarning()
    editor.set(keepingState, { dismissWarning: null })
    notify('Unsaved work is being kept for recovery again', { kind: 'success' })
  }
}

function follow(editor: Editor): void {
  const { keepers } = editor.get(keepingState)
  for (const { id } of editor.documents.state.documents) {
    const work = workOf(editor, id)
    if (keepers.has(id) || work?.level === work?.saved) continue
    const tab = {
      work: () => workOf(editor, id),
      report: (failure: Error | null) => report(editor, id, failure),
    }
    keepers.set(id, { keeper: new WorkKeeper(new Journal(store, id, runInSlices), tab), seen: null })
  }
  for (const [id, entry] of keepers) {
    const [seen, work] = [entry.seen, workOf(editor, id)]
    if (work?.level === seen?.level && work?.saved === seen?.saved && work?.file === seen?.file) continue
    entry.seen = work
    const caughtUp = entry.keeper.catchUp()
    if (!work) void caughtUp.then(() => keepers.delete(id))
  }
}

/** A restarted server sees this page's logs as abandoned, and would offer them as a second copy. */
async function takeBackLogs(editor: Editor): Promise<void> {
  for (const { id, log } of await listAbandonedLogs()) {
    if (editor.get(keepingState).keepers.has(log)) await bridge.claimRecovery({ id, document: log })
  }
}

/** From now on, every tab's unsaved work goes to the recovery store, a gesture's draft included. */
export function keepWork(editor: Editor): void {
  editor.watch(documentsState, () => follow(editor))
  editor.watch(draftState, () => follow(editor))
  useConnection.subscribe(async ({ connected }) => {
    if (!connected) return
    await takeBackLogs(editor).catch(console.warn)
    for (const { keeper } of editor.get(keepingState).keepers.values()) keeper.distrust()
  })
  follow(editor)
}

/** Settles once the store holds all of a tab's work. */
export async function workKept(editor: Editor, id: string): Promise<void> {
  await editor.get(keepingState).keepers.get(id)?.keeper.catchUp()
}

/** The user has chosen to close the window, having saved or discarded each level. */
export async function forgetAllWork(editor: Editor): Promise<void> {
  editor.set(keepingState, { isLeaving: true })
  follow(editor)
  await Promise.race([
    Promise.all([...editor.get(keepingState).keepers.keys()].map((id) => workKept(editor, id))),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ])
}
