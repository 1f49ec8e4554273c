import { spawnSync } from 'node:child_process'
import { CLI } from '../support/startBrowserShell'
import { median } from './report'

export const belfry = (...args: string[]) => [process.execPath, CLI, ...args]

function runOnce(command: string[]) {
  const start = performance.now()
  const { status, stderr, error } = spawnSync('time', ['--format', '%M', ...command], {
    encoding: 'utf8',
    env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' },
  })
  if (status !== 0)
    throw new Error(
      `${command.join(' ')} failed (GNU time, tiled and tmxrasterizer are needed): ${error?.message ?? stderr}`,
    )
  return { ms: performance.now() - start, mb: Number(stderr.trim().split('\n').at(-1)) / 1024 }
}

/** Each command's median time and peak memory as a whole process. They take turns, so noise falls on all alike. */
export function race(rounds: number, ...commands: string[][]) {
  const runs = Array.from({ length: rounds }, () => commands.map(runOnce))
  return commands.map((_, i) => ({
    ms: median(runs.map((run) => run[i]!.ms)),
    mb: median(runs.map((run) => run[i]!.mb)),
  }))
}
