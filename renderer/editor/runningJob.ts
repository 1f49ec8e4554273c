import { notify } from '../widgets/notify'

/** An edit that is too long for one slice, and hasn't landed yet. There is one at a time. */
export interface RunningJob {
  readonly title: string
  readonly ended: Promise<void>
  /** Gives it one longer slice at once. Only the first call does anything. */
  hurry(): void
  stop(): void
}

let running: RunningJob | null = null

export function runningJob(): RunningJob | null {
  return running
}

export function setRunningJob(job: RunningJob | null): void {
  running = job
}

/** For before any input is acted on, since a key or click builds on the edits that were asked for before it. */
export function hurryJob(): void {
  running?.hurry()
}

/** True, with a word to the user, if an edit must not start yet. */
export function refuseDuringJob(): boolean {
  if (running) notify(`“${running.title}” is still running. Wait for it, or cancel it.`)
  return running !== null
}
