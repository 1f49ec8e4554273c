import { create } from 'zustand'

export interface TaskControl {
  /** Aborted by Cancel. */
  readonly signal: AbortSignal
  /** From 0 to 1. */
  readonly progress: (fraction: number) => void
}

export interface Task {
  readonly id: number
  readonly title: string
  readonly fraction: number | null
  readonly cancel: () => void
}

/** Work that ends sooner than this shows nothing. */
const PATIENCE_MS = 300

export const useTasks = create<{ tasks: readonly Task[] }>(() => ({ tasks: [] }))

let nextId = 1

/** Runs long work with a progress bar and Cancel. Gives `undefined` if it was cancelled; other errors are thrown. */
export async function runTask<T>(
  title: string,
  work: (control: TaskControl) => Promise<T>,
): Promise<T | undefined> {
  const controller = new AbortController()
  const { signal } = controller
  let task: Task = { id: nextId++, title, fraction: null, cancel: () => controller.abort() }
  const timer = setTimeout(() => useTasks.setState(({ tasks }) => ({ tasks: [...tasks, task] })), PATIENCE_MS)

  function progress(fraction: number): void {
    const rounded = Math.round(fraction * 100) / 100
    if (rounded === task.fraction) return
    task = { ...task, fraction: rounded }
    useTasks.setState(({ tasks }) => ({ tasks: tasks.map((other) => (other.id === task.id ? task : other)) }))
  }

  try {
    // Work that finishes in spite of Cancel has had its effect, so its result still counts.
    return await work({ signal, progress })
  } catch (error) {
    if (signal.aborted) return undefined
    throw error
  } finally {
    clearTimeout(timer)
    useTasks.setState(({ tasks }) => ({ tasks: tasks.filter(({ id }) => id !== task.id) }))
  }
}
