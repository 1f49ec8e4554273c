import { onTestFinished, vi } from 'vitest'
import type { ShellEvent, Transport } from '../../../shared/bridge/transport'
import { temporaryFolder } from '../../testing/temporaryFolder'
import { createElectronStandIn } from './electronStandIn'

function pretend(name: string, value: unknown) {
  const before = Object.getOwnPropertyDescriptor(process, name)
  Object.defineProperty(process, name, { value, configurable: true })
  onTestFinished(() => {
    if (before) Object.defineProperty(process, name, before)
    else Reflect.deleteProperty(process, name)
  })
}

/** Runs the real main process and preload script on the stand-in. Nothing is ready until `makeReady`. */
export async function runShell({
  files = {},
  open = [],
  platform = process.platform,
  hasLock = true,
  spell = (path: string) => path,
} = {}) {
  const at = temporaryFolder({ 'out/renderer/index.html': '<p>', 'out/renderer/a b.js': '1', ...files })
  const standIn = createElectronStandIn()
  standIn.state.hasLock = hasLock
  vi.stubEnv('BELFRY_DATA_DIR', at('data'))
  pretend('argv', ['electron', '--inspect=0', '.', ...open.map((name) => spell(at(name)))])
  pretend('defaultApp', true)
  pretend('platform', platform)
  vi.resetModules()
  vi.doMock('electron', () => standIn.electron)
  const { startApp } = await import('../startApp')
  startApp(at('out'))
  await import('../../preload/index')

  const transport = standIn.state.exposed.get('belfryShell') as Transport
  const events: ShellEvent[] = []
  transport.listen((event) => events.push(event))
  async function call(method, args = {}) {
    const reply = await transport.call(method, args)
    if (!reply.ok) throw new Error(reply.message)
    return reply.value
  }
  return { ...standIn, at, transport, events, call }
}

export async function readyShell(options?: Parameters<typeof runShell>[0]) {
  const shell = await runShell(options)
  await shell.makeReady()
  return shell
}
