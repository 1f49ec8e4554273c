/** A build of the commit that the speed goals are stated against, so that a ratio comes from one run. */
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { PROJECT_FOLDER } from '../support/startBrowserShell'

export const BASELINE = '72c43e3'

const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'belfry-bench')

function buildInto(folder: string) {
  mkdirSync(CACHE, { recursive: true })
  // Built aside, so that an interrupted build is never taken for a whole one.
  const staged = mkdtempSync(`${folder}-`)
  try {
    const archive = join(staged, 'source.tar')
    execFileSync('git', ['archive', '--output', archive, BASELINE], { cwd: PROJECT_FOLDER })
    execFileSync('tar', ['-xf', archive], { cwd: staged })
    symlinkSync(realpathSync(join(PROJECT_FOLDER, 'node_modules')), join(staged, 'node_modules'))
    execFileSync('npx', ['electron-vite', 'build', '--logLevel', 'error'], { cwd: staged, stdio: 'inherit' })
    rmSync(folder, { recursive: true, force: true })
    renameSync(staged, folder)
  } finally {
    rmSync(staged, { recursive: true, force: true })
  }
}

/** The path of its command line, which is built on first use, with this tree's packages. */
export function baselineCli() {
  const folder = join(CACHE, BASELINE)
  if (!existsSync(join(folder, 'node_modules'))) buildInto(folder)
  return join(folder, 'out/main/cli.js')
}
