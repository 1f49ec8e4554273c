import { bridge, onShellEvent } from './bridge'

interface Watch {
  paths: ReadonlySet<string>
  readonly onChange: (path: string) => void
  readonly isIdle: boolean
}

const watches = new Set<Watch>()
let sendPending = false

function sendPaths(): void {
  if (sendPending) return
  sendPending = true
  queueMicrotask(() => {
    sendPending = false
    const pathsOf = (idle: boolean): string[] => [
      ...new Set([...watches].flatMap(({ paths, isIdle }) => (isIdle === idle ? [...paths] : []))),
    ]
    bridge.watch({ paths: pathsOf(false), idle: pathsOf(true) }).catch(console.warn)
  })
}

export function followWatchedFiles(): void {
  onShellEvent('fileChanged', ({ path }) => {
    for (const watch of watches) if (watch.paths.has(path)) watch.onChange(path)
  })
  onShellEvent('connection', ({ connected }) => {
    if (connected && watches.size > 0) sendPaths()
  })
}

/** Calls back when something other than this page changes, makes or removes a file. Gives the way to say which files. */
export function watchFiles(
  onChange: (path: string) => void,
  { isIdle = false } = {},
): (paths: readonly string[]) => void {
  const watch = { paths: new Set<string>(), onChange, isIdle }
  watches.add(watch)
  return (paths) => {
    const before = watch.paths
    watch.paths = new Set(paths)
    if (before.size !== watch.paths.size || paths.some((path) => !before.has(path))) sendPaths()
  }
}
