import { clearNotices, notify } from './notify'

/** The subject of an edit's refusal, which goes once the level changes or another is shown. */
export const LAST_EDIT = 'the last edit'

/** Tells the user what failed. A cancelled task is no failure. Errors are told by name, which outlives a worker. */
export function reportError(error: unknown, subject?: string): void {
  const { name, message } = error instanceof Error ? error : new Error(String(error))
  if (name === 'AbortError') return
  if (name !== 'InputError') console.error(error)
  notify(name === 'InputError' ? message : `Something went wrong: ${message}`, { kind: 'error', subject })
}

/** Runs work in place of the last attempt at the same subject, whose notice goes. Reports what it throws. */
export async function runReported<T>(subject: string, work: () => T | Promise<T>): Promise<T | undefined> {
  clearNotices(subject)
  try {
    return await work()
  } catch (error) {
    reportError(error, subject)
    return undefined
  }
}
