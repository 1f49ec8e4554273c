import type { Job } from '../../shared/edit/job'
import { presentLevel } from '../../shared/level/history'
import type { Level } from '../../shared/level/level'
import { activeDocument, commitLevel, findDocument } from '../state/documents'
import { notify } from '../widgets/notify'
import { runTask } from '../widgets/runTask'
import { reportRefusal } from './reportRefusal'

const SLICE_MS = 16

const running = new Set<Job<unknown>>()

export function isJobRunning(): boolean {
  return running.size > 0
}

/** Undo stops a long edit that hasn't landed yet, rather than undoing the one before it. */
export function stopJobs(): void {
  running.clear()
}

function runSlice<T>(job: Job<T>): IteratorResult<number, T> {
  const end = performance.now() + SLICE_MS
  let step = job.next()
  while (!step.done && performance.now() < end) step = job.next()
  return step
}

/**
 * Runs a job on the current level: at once if it is small, else in slices with progress and Cancel. Its result
 * is used only if that level is still current, so that it never overwrites an edit made meanwhile.
 */
export async function runJob<T>(
  title: string,
  start: (level: Level) => Job<T>,
  finish: (result: T, documentId: string) => void,
): Promise<void> {
  const { id, history } = activeDocument()
  const level = presentLevel(history)
  try {
    const job = start(level)
    let step = runSlice(job)
    if (step.done) return finish(step.value, id)
    running.add(job)
    await runTask(title, async ({ signal, progress }) => {
      while (!step.done) {
        progress(step.value)
        await new Promise((resolve) => setTimeout(resolve))
        if (signal.aborted || !running.has(job)) return
        const document = findDocument(id)
        if (!document || presentLevel(document.history) !== level) {
          notify(`“${title}” was stopped because the level changed.`)
          return
        }
        step = runSlice(job)
      }
      finish(step.value, id)
    }).finally(() => running.delete(job))
  } catch (error) {
    reportRefusal(error)
  }
}

/** Makes a job's level one undo step. */
export function runEdit(label: string, start: (level: Level) => Job<Level>): Promise<void> {
  return runJob(label, start, (level, documentId) => commitLevel(label, level, documentId))
}
