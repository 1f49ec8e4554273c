import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

export const PROJECT_FOLDER = fileURLToPath(new URL('../..', import.meta.url))
export const CLI = fileURLToPath(new URL('../../out/main/cli.js', import.meta.url))

export interface BrowserShell {
  readonly url: string
  stop(signal?: NodeJS.Signals): Promise<void>
}

/** Starts the built `belfry --browser` in `root`, and waits for its address. */
export async function startBrowserShell(
  root: string,
  dataFolder: string,
  args: string[],
  preload?: URL,
): Promise<BrowserShell> {
  const node = preload ? ['--import', preload.href] : []
  const child = spawn(process.execPath, [...node, CLI, ...args, '--browser', '--no-open'], {
    cwd: root,
    env: { ...process.env, BELFRY_DATA_DIR: dataFolder },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(child, 'exit')
  const stop = async (signal?: NodeJS.Signals) => {
    child.kill(signal)
    await exited
  }
  for await (const url of createInterface(child.stdout)) return { url, stop }
  throw new Error('belfry --browser ended without printing its address. Has `npm run build` been run?')
}
