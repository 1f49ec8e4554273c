import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { dirname, join } from 'node:path'
import { downloadElectron } from './downloadElectron'
import { electronBinary, electronPackageFolder } from './findElectron'

/** A failure later than this is a crash, not a failure to start. */
const STARTING_MS = 15_000

function obstacleOnLinux(sandbox: boolean): string | null {
  if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return 'there is no display for its own window'
  if (sandbox && process.getuid?.() === 0) return "Electron won't run as root unless you pass --no-sandbox"
  return null
}

function explainFailure(binary: string, log: string, ending: string): string {
  if (/SUID sandbox helper|No usable sandbox/.test(log)) {
    return `Electron's sandbox isn't set up: make ${join(dirname(binary), 'chrome-sandbox')} root's with mode 4755, or give Electron an AppArmor profile`
  }
  return `Electron couldn't start (${log.trim().split(/\r?\n/).at(-1) || ending})`
}

/** Runs the editor in Electron until it quits. Gives the reason if it can't start, and otherwise `null`. */
export async function runElectron(
  packageFolder: string,
  startFile: string | null,
  sandbox: boolean,
): Promise<string | null> {
  const obstacle = process.platform === 'linux' ? obstacleOnLinux(sandbox) : null
  if (obstacle) return obstacle
  const electronFolder = electronPackageFolder(packageFolder)
  if (!electronFolder) return "Electron isn't installed"
  const installed = electronBinary(electronFolder)
  if (!installed && process.env.ELECTRON_OVERRIDE_DIST_PATH)
    return 'ELECTRON_OVERRIDE_DIST_PATH holds no Electron'
  const binary = installed ?? (await downloadElectron(electronFolder).catch((error: Error) => error))
  if (binary instanceof Error) return `Electron couldn't be downloaded (${binary.message})`

  const args = [...(sandbox ? [] : ['--no-sandbox']), packageFolder, ...(startFile ? [startFile] : [])]
  // Terminals inside other Electron programs set this, and it would start plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const startedAt = Date.now()
  const child = spawn(binary, args, { env, stdio: ['ignore', 'inherit', 'pipe'] })
  let log = ''
  child.stderr.on('data', (piece: Buffer) => (log = (log + piece.toString()).slice(-8192)))
  try {
    const [code, signal] = (await once(child, 'close')) as [number | null, string | null]
    if (code === 0 || signal === 'SIGINT' || signal === 'SIGTERM') return null
    const ending = signal ?? `exit code ${code}`
    if (Date.now() - startedAt < STARTING_MS && signal !== 'SIGKILL')
      return explainFailure(binary, log, ending)
    console.error(`Belfry's window ended unexpectedly (${ending}). Start it again to recover unsaved work.`)
    process.exitCode = 2
    return null
  } catch (error) {
    return explainFailure(binary, '', (error as Error).message)
  }
}
