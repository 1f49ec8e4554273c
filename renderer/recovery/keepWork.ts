import { Journal } from '../../shared/recovery/Journal'
import type { LogStore, Work } from '../../shared/recovery/logFormat'
import { bridge } from '../bridge/bridge'
import { useConnection } from '../bridge/connection'
import { findDocument, useDocuments } from '../editor/documents/documents'
import { withSharedTilesets } from '../editor/documents/sharedTilesets'
import { useDraft } from '../editor/gesture'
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

/** By tab, from its first edit on. */
const keepers = new Map<string, { readonly keeper: WorkKeeper; seen: Work | null }>()
const failing = new Set<string>()
let dismissWarning: (() => void) | null = null
let isLeaving = false

function workOf(id: string): Work | null {
  const document = findDocument(id)
  if (!document || isLeaving) return null
  const state = useDocuments.getState()
  const draft = id === state.activeId ? useDraft.getState().level : null
  // With the tilesets as their files hold them, so that the log's changes include those not yet saved there.
  const saved = document.saved && withSharedTilesets(document.saved, state, 'saved')
  return { file: document.file, saved, level: draft ?? (document.isUnsaved ? document.level : saved!) }
}

function report(id: string, failure: Error | null): void {
  const failedBefore = failing.has(id)
  if (failure) failing.add(id)
  else failing.delete(id)
  // A server that has gone fails a call just before the banner says so.
  if (failure && failedBefore && useConnection.getState().connected) {
    dismissWarning ??= notify('Unsaved work can’t be kept for recovery, so save it soon', {
      kind: 'error',
      details: [failure.message],
    })
  } else if (failing.size === 0 && dismissWarning) {
    dismissWarning()
    dismissWarning = null
    notify('Unsaved work is being kept for recovery again', { kind: 'success' })
  }
}

function follow(): void {
  for (const { id } of useDocuments.getState().documents) {
    const work = workOf(id)
    if (keepers.has(id) || work?.level === work?.saved) continue
    const tab = { work: () => workOf(id), report: (failure: Error | null) => report(id, failure) }
    keepers.set(id, { keeper: new WorkKeeper(new Journal(store, id, runInSlices), tab), seen: null })
  }
  for (const [id, entry] of keepers) {
    const [seen, work] = [entry.seen, workOf(id)]
    if (work?.level === seen?.level && work?.saved === seen?.saved && work?.file === seen?.file) continue
    entry.seen = work
    const caughtUp = entry.keeper.catchUp()
    if (!work) void caughtUp.then(() => keepers.delete(id))
  }
}

/** A restarted server sees this page's logs as abandoned, and would offer them as a second copy. */
async function takeBackLogs(): Promise<void> {
  for (const { id, log } of await listAbandonedLogs()) {
    if (keepers.has(log)) await bridge.claimRecovery({ id, document: log })
  }
}

/** From now on, every tab's unsaved work goes to the recovery store, a gesture's draft included. */
export function keepWork(): void {
  useDocuments.subscribe(follow)
  useDraft.subscribe(follow)
  useConnection.subscribe(async ({ connected }) => {
    if (!connected) return
    await takeBackLogs().catch(console.warn)
    for (const { keeper } of keepers.values()) keeper.distrust()
  })
  follow()
}

/** Settles once the store holds all of a tab's work. */
export async function workKept(id: string): Promise<void> {
  await keepers.get(id)?.keeper.catchUp()
}

/** The user has chosen to close the window, having saved or discarded each level. */
export async function forgetAllWork(): Promise<void> {
  isLeaving = true
  follow()
  await Promise.race([
    Promise.all([...keepers.keys()].map(workKept)),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ])
}
