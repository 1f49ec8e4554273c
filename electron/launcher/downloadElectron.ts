import { execFile, type ExecFileException } from 'node:child_process'
import { cp, mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { basename, delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import envPaths from 'env-paths'
import { electronBinary } from './findElectron'

const TIMEOUT_MINUTES = 10

/** The error itself, out of the stack traces and warnings that the installer prints. */
function causeOf({ killed, stderr = '', message }: ExecFileException): string {
  if (killed) return `it took over ${TIMEOUT_MINUTES} minutes`
  return /^\[?\w*Error\b.*/m.exec(stderr)?.[0] ?? (stderr.trim().split(/\r?\n/).at(-1) || message)
}

/** The installer unpacks beside itself, so a copy of it is run, with the original's dependencies. */
async function runInstallerIn(folder: string, electronFolder: string): Promise<void> {
  await cp(electronFolder, folder, {
    recursive: true,
    filter: (path) => path === electronFolder || /\.js(on)?$/.test(basename(path)),
  })
  const dependencies = createRequire(join(electronFolder, 'install.js')).resolve.paths('@electron/get') ?? []
  await promisify(execFile)(process.execPath, [join(folder, 'install.js')], {
    env: { ...process.env, NODE_PATH: dependencies.join(delimiter) },
    timeout: TIMEOUT_MINUTES * 60_000,
  }).catch((error: ExecFileException) => {
    throw new Error(causeOf(error))
  })
}

async function install(home: string, electronFolder: string): Promise<void> {
  await mkdir(dirname(home), { recursive: true })
  const staging = await mkdtemp(`${home}-unpacking-`)
  const notice = setTimeout(
    () => console.error('Downloading Electron, which happens once. To do without it, pass --browser.'),
    3000,
  )
  try {
    await runInstallerIn(staging, electronFolder)
    // Another first run may have finished meanwhile.
    if (electronBinary(home)) return
    await rm(home, { recursive: true, force: true })
    await rename(staging, home)
  } finally {
    clearTimeout(notice)
    await rm(staging, { recursive: true, force: true })
  }
}

/**
 * Gives Electron's binary in the user's cache, downloading it the first time.
 * The package's own folder won't do: after a global install it may be root's.
 */
export async function downloadElectron(electronFolder: string): Promise<string> {
  const { version } = JSON.parse(await readFile(join(electronFolder, 'package.json'), 'utf8')) as {
    version: string
  }
  const home = join(envPaths('belfry', { suffix: '' }).cache, `electron-${version}-${process.arch}`)
  if (!electronBinary(home)) await install(home, electronFolder)
  const binary = electronBinary(home)
  if (!binary) throw new Error('the download holds no program')
  return binary
}
