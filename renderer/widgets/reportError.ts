import { notify } from './notify'

/** Tells the user what failed. A cancelled task is no failure. Errors are told by name, which outlives a worker. */
export function reportError(error: unknown): void {
  const { name, message } = error instanceof Error ? error : new Error(String(error))
  if (name === 'AbortError') return
  if (name !== 'InputError') console.error(error)
  notify(name === 'InputError' ? message : `Something went wrong: ${message}`, { kind: 'error' })
}
