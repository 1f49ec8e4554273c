import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { devNull } from 'node:os'
import { dirname, join } from 'node:path'
import { CLI } from './startBrowserShell'

/** A folder to run the command line and git in. */
export function folderAt(cwd: string) {
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' }
  const run = (program: string, args: string[]) => spawnSync(program, args, { cwd, env, encoding: 'utf8' })
  return {
    cwd,
    belfry: (...args: string[]) => run(process.execPath, [CLI, ...args]),
    git: (...args: string[]) => run('git', args),
    read: (name: string) => readFileSync(join(cwd, name), 'utf8'),
    write: (name: string, text: string) => {
      mkdirSync(dirname(join(cwd, name)), { recursive: true })
      writeFileSync(join(cwd, name), text)
    },
  }
}
