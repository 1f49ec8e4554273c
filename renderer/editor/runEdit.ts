import type { Job } from '../../shared/job'
import type { Travel } from '../../shared/level/history'
import type { Level } from '../../shared/level/level'
import { notify } from '../widgets/notify'
import { runTask } from '../widgets/runTask'
import type { Editor } from './Editor'
import { reportRefusal } from './reportRefusal'

export interface RunningJob {
  readonly title: string
  readonly ended: Promise<void>
  /** Gives it one longer slice at once. Only the first call does anything. */
  hurry(): void
  stop(): void
}

/** True, with a word to the user, if an edit must not start yet. */
export function refuseDuringJob({ job }: Editor): boolean {
  if (job) notify(`“${job.title}” is still running. Wait for it, or cancel it.`)
  return job !== null
}

const SLICE_MS = 16

/** Enough for any small edit, however busy the machine, and too short to feel like a stall. */
const HURRIED_SLICE_MS = 60

function runSlice<T>(job: Job<T>, milliseconds: number): IteratorResult<number, T> {
  const end = performance.now() + milliseconds
  let step = job.next()
  while (!step.done && performance.now() < end) step = job.next()
  return step
}

/**
 * Runs a job on the current level: at once if it is small, else in slices with progress and Cancel. Its result
 * is used only if that level is still current, so that it never overwrites an edit made meanwhile.
 */
export async function runJob<T>(
  editor: Editor,
  title: string,
  start: (level: Level) => Job<T>,
  finish: (result: T, documentId: string) => void,
): Promise<void> {
  if (refuseDuringJob(editor)) return
  const { id, level } = editor.document
  let job: Job<T> | undefined
  let [fraction, hurried, over] = [0, false, false]

  function stop(): void {
    if (!over) editor.job = null
    over = true
  }

  function advance(milliseconds: number): void {
    const document = editor.documents.find(id)
    if (document?.level !== level) {
      notify(`“${title}” was stopped because the level changed.`)
      return stop()
    }
    try {
      const step = runSlice((job ??= start(level)), milliseconds)
      if (!step.done) return void (fraction = step.value)
      stop()
      finish(step.value, id)
    } catch (error) {
      stop()
      reportRefusal(editor, error)
    }
  }

  function hurry(): void {
    if (!hurried) advance(HURRIED_SLICE_MS)
    hurried = true
  }

  advance(SLICE_MS)
  if (over) return
  const ended = runTask(title, async ({ signal, progress }) => {
    signal.addEventListener('abort', stop)
    while (!over) {
      progress(fraction)
      await new Promise((wake) => setTimeout(wake))
      if (!over) advance(SLICE_MS)
    }
  })
  editor.job = { title, ended, hurry, stop }
  await ended
}

/** Makes a job's level one undo step. */
export function runEdit(
  editor: Editor,
  label: string,
  start: (level: Level) => Job<Level>,
  travel?: Travel,
): Promise<void> {
  return runJob(editor, label, start, (level, documentId) => editor.commit(label, level, documentId, travel))
}
