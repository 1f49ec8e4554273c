import { unwatchFile, watchFile, type Stats } from 'node:fs'
import { IMAGE_NAME } from './imageSize'

const POLL_MS = 200
/** Longer than a poll, so that a file that is still being written isn't reported half done. */
const SETTLE_MS = 250

/** Beyond this many, images are looked at less often, so that a large collection doesn't keep a core busy. */
const IMAGES_A_POLL = 400

export interface FileWatcher {
  /** Replaces the watched paths. An empty list lets the process end. */
  watch(paths: readonly string[]): void
}

/** Polls by path, so it follows write-then-rename, links, folders that come and go, and network drives. */
export function watchFiles(onChange: (path: string) => void, interval = POLL_MS): FileWatcher {
  const watched = new Map<string, { pace: number; stop(): void }>()

  function start(path: string, pace: number): () => void {
    let timer: NodeJS.Timeout | undefined
    const listener = (now: Stats, before: Stats): void => {
      const wasAndIsMissing = now.nlink === 0 && before.nlink === 0
      if (wasAndIsMissing) return
      clearTimeout(timer)
      timer = setTimeout(onChange, SETTLE_MS, path)
    }
    watchFile(path, { interval: pace }, listener)
    return () => {
      clearTimeout(timer)
      unwatchFile(path, listener)
    }
  }

  return {
    watch(paths) {
      const wanted = new Set(paths)
      const images = new Set(paths.filter((path) => IMAGE_NAME.test(path)))
      const paceOf = (path: string): number =>
        interval * (images.has(path) ? Math.ceil(images.size / IMAGES_A_POLL) : 1)
      for (const [path, watch] of watched) {
        if (wanted.has(path) && watch.pace <= paceOf(path)) continue
        watch.stop()
        watched.delete(path)
      }
      for (const path of wanted)
        if (!watched.has(path)) watched.set(path, { pace: paceOf(path), stop: start(path, paceOf(path)) })
    },
  }
}
