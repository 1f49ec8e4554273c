import { unwatchFile, watchFile, type Stats } from 'node:fs'

const POLL_MS = 200
/** Longer than a poll, so that a file that is still being written isn't reported half done. */
const SETTLE_MS = 250

export interface FileWatcher {
  /** Replaces the watched paths. An empty list lets the process end. */
  watch(paths: readonly string[]): void
}

/** Polls by path, so it follows write-then-rename, links, folders that come and go, and network drives. */
export function watchFiles(onChange: (path: string) => void, interval = POLL_MS): FileWatcher {
  const stoppers = new Map<string, () => void>()

  function start(path: string): () => void {
    let timer: NodeJS.Timeout | undefined
    const listener = (now: Stats, before: Stats): void => {
      const wasAndIsMissing = now.nlink === 0 && before.nlink === 0
      if (wasAndIsMissing) return
      clearTimeout(timer)
      timer = setTimeout(onChange, SETTLE_MS, path)
    }
    watchFile(path, { interval }, listener)
    return () => {
      clearTimeout(timer)
      unwatchFile(path, listener)
    }
  }

  return {
    watch(paths) {
      const wanted = new Set(paths)
      for (const [path, stop] of stoppers) {
        if (wanted.has(path)) continue
        stop()
        stoppers.delete(path)
      }
      for (const path of wanted) if (!stoppers.has(path)) stoppers.set(path, start(path))
    },
  }
}
