const lastInLine = new Map<string, Promise<unknown>>()

/** Runs `work` once all earlier work with the same key has ended, however it ended. */
export function inTurn<T>(key: string, work: () => Promise<T>): Promise<T> {
  const result = (lastInLine.get(key) ?? Promise.resolve()).then(work)
  const ended = result
    .catch(() => {})
    .then(() => {
      if (lastInLine.get(key) === ended) lastInLine.delete(key)
    })
  lastInLine.set(key, ended)
  return result
}
