import { spawnSync } from 'node:child_process'
import { CLI } from '../support/startBrowserShell'
import { median } from './report'

export const belfry = (...args: string[]) => [process.execPath, CLI, ...args]

/** A command that is meant to end with the given code. */
export const exiting = (code: number, command: string[]) => [
  'sh',
  '-c',
  `"$@" >/dev/null; test $? = ${code}`,
  'sh',
  ...command,
]

/** An unknown layer is refused, by listing the real ones, straight after loading: so this is a load and no more. */
export function loadOnly(map: string) {
  const command = belfry('export', map, `${map}.unused.tmj`, '--walls', 'none such')
  return ['sh', '-c', '"$@" 2>&1 | grep -q Ground', 'sh', ...command]
}

function runOnce(command: string[]) {
  const start = performance.now()
  const { status, stderr, error } = spawnSync('time', ['--format', '%M %U %S', ...command], {
    encoding: 'utf8',
    // Extra certificates slow Node's own start, which would flatter a ratio to it.
    env: { ...process.env, QT_QPA_PLATFORM: 'offscreen', NODE_EXTRA_CA_CERTS: undefined },
  })
  if (status !== 0)
    throw new Error(
      `${command.join(' ')} failed (GNU time, tiled and tmxrasterizer are needed): ${error?.message ?? stderr}`,
    )
  const ms = performance.now() - start
  const [kilobytes, user, system] = stderr.trim().split('\n').at(-1)!.split(' ').map(Number)
  return { ms, cpuMs: 1000 * (user! + system!), mb: kilobytes! / 1024 }
}

/** Each command's median time, CPU time and peak memory as a whole process. They take turns, so noise falls on all alike. */
export function race(rounds: number, ...commands: string[][]) {
  const runs = Array.from({ length: rounds }, () => commands.map(runOnce))
  return commands.map((_, i) => ({
    ms: median(runs.map((run) => run[i]!.ms)),
    cpuMs: median(runs.map((run) => run[i]!.cpuMs)),
    mb: median(runs.map((run) => run[i]!.mb)),
  }))
}
