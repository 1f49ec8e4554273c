import { Journal } from '../../shared/recovery/Journal'
import type { LogStore, Work } from '../../shared/recovery/logFormat'
import { ProjectJournal } from '../../shared/recovery/ProjectJournal'
import { bridge } from '../bridge/bridge'
import { useConnection } from '../bridge/connection'
import { defineState } from '../editor/defineState'
import { documentsState } from '../editor/documents/Documents'
import type { Editor } from '../editor/Editor'
import { draftState } from '../editor/Gestures'
import { projectState } from '../editor/project/projectDocument'
import { notify } from '../widgets/notify'
import { runInSlices } from '../widgets/pause'
import { listAbandonedLogs } from './abandonedLogs'
import { WorkKeeper } from './WorkKeeper'
import { hasProjectWork, logOf, projectWorkOf, workOf } from './workOf'

/** Closing the window doesn't wait longer than this for a store that keeps failing. */
const PATIENCE_MS = 3000

const store: LogStore = {
  snapshot: (document, label, bytes) => bridge.snapshotRecovery({ document, ...label, bytes }),
  append: (document, bytes) => bridge.appendRecovery({ document, bytes }),
  discard: (document) => bridge.discardRecovery({ document }),
}

interface Kept {
  readonly keeper: Pick<WorkKeeper<unknown>, 'catchUp' | 'distrust'>
  /** What its work was last made of. `null` once there is none. */
  causes: readonly unknown[] | null
}

const keepingState = defineState(() => ({
  /** By log, from its first edit on. */
  keepers: new Map<string, Kept>(),
  failing: new Set<string>(),
  dismissWarning: null as (() => void) | null,
  isLeaving: false,
}))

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

function levelWorks(editor: Editor): Map<string, Work> {
  if (editor.get(keepingState).isLeaving) return new Map()
  const isProjectEdited = hasProjectWork(editor)
  return new Map(
    editor.documents.all.flatMap((document) => {
      const work = workOf(editor, document, isProjectEdited)
      return work ? [[logOf(editor, document), work]] : []
    }),
  )
}

/** The id of the open project, while it has work to keep. */
function projectLog(editor: Editor): string | undefined {
  return !editor.get(keepingState).isLeaving && hasProjectWork(editor)
    ? editor.project.document!.id
    : undefined
}

function follow(editor: Editor): void {
  const { keepers } = editor.get(keepingState)
  const causes = new Map<string, readonly unknown[]>()
  const reporting = (log: string) => (failure: Error | null) => report(editor, log, failure)
  const project = projectLog(editor)
  if (project !== undefined) {
    const { documents, parked } = editor.documents.state
    const levels = [documents, parked].map((list) => list.map(({ id, levelId }) => levelId && id).join())
    causes.set(project, [editor.project.document, ...levels])
    const owner = {
      work: () => (projectLog(editor) === project ? projectWorkOf(editor) : null),
      report: reporting(project),
    }
    if (!keepers.has(project))
      keepers.set(project, {
        keeper: new WorkKeeper(new ProjectJournal(store, project, runInSlices), owner),
        causes: null,
      })
  }
  for (const [log, { level, saved, file }] of levelWorks(editor)) {
    causes.set(log, [level, saved, file])
    if (keepers.has(log) || level === saved) continue
    const owner = { work: () => levelWorks(editor).get(log) ?? null, report: reporting(log) }
    keepers.set(log, { keeper: new WorkKeeper(new Journal(store, log, runInSlices), owner), causes: null })
  }
  for (const [log, kept] of keepers) {
    const [seen, now] = [kept.causes, causes.get(log) ?? null]
    if (seen && now ? now.every((cause, i) => cause === seen[i]) : seen === now) continue
    kept.causes = now
    const caughtUp = kept.keeper.catchUp()
    if (!now) void caughtUp.then(() => kept.causes === null && keepers.delete(log))
  }
}

/** A restarted server sees this page's logs as abandoned, and would offer them as a second copy. */
async function takeBackLogs(editor: Editor): Promise<void> {
  for (const { id, log } of await listAbandonedLogs()) {
    if (editor.get(keepingState).keepers.has(log)) await bridge.claimRecovery({ id, document: log })
  }
}

/** From now on, the unsaved work of every tab and of the project goes to the recovery store, a gesture's draft included. */
export function keepWork(editor: Editor): void {
  editor.watch(documentsState, () => follow(editor))
  editor.watch(projectState, () => follow(editor))
  editor.watch(draftState, () => follow(editor))
  useConnection.subscribe(async ({ connected }) => {
    if (!connected) return
    await takeBackLogs(editor).catch(console.warn)
    for (const { keeper } of editor.get(keepingState).keepers.values()) keeper.distrust()
  })
  follow(editor)
}

/** Settles once the store holds all the work so far. */
export async function workKept(editor: Editor): Promise<void> {
  await Promise.all([...editor.get(keepingState).keepers.values()].map(({ keeper }) => keeper.catchUp()))
}

/** The user has chosen to close the window, having saved or discarded each level. */
export async function forgetAllWork(editor: Editor): Promise<void> {
  editor.set(keepingState, { isLeaving: true })
  follow(editor)
  await Promise.race([workKept(editor), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))])
}
