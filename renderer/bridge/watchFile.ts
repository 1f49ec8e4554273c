import { bridge, onShellEvent } from './bridge'

const watches = new Set<{ readonly path: string; readonly onChange: () => void }>()
let sendPending = false

function sendPaths(): void {
  if (sendPending) return
  sendPending = true
  queueMicrotask(() => {
    sendPending = false
    bridge.watch({ paths: [...new Set(Array.from(watches, ({ path }) => path))] }).catch(console.warn)
  })
}

export function followWatchedFiles(): void {
  onShellEvent('fileChanged', ({ path }) => {
    for (const watch of Array.from(watches)) if (watch.path === path) watch.onChange()
  })
  onShellEvent('connection', ({ connected }) => {
    if (connected && watches.size > 0) sendPaths()
  })
}

/** Calls back when something other than this page changes, makes or removes a file. Gives the way to stop. */
export function watchFile(path: string, onChange: () => void): () => void {
  const watch = { path, onChange }
  watches.add(watch)
  sendPaths()
  return () => {
    watches.delete(watch)
    sendPaths()
  }
}
