import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { rm } from 'node:fs/promises'
import { connect, createServer } from 'node:net'
import { errorCode } from '../files/fileErrors'

// A copy shows that it lives by listening on a local socket that carries no data. The system closes that
// however the copy ends, whereas a process id is reused, and a heartbeat stops when a laptop sleeps.

/** Not the user's own temporary folder: that differs between launchers, and can be too long for a socket. */
const addressOf = (name: string): string =>
  process.platform === 'win32' ? `\\\\.\\pipe\\belfry-${name}` : `/tmp/belfry-${name}.sock`

export const newLifeSignName = (): string => randomBytes(8).toString('hex')

/** Gives the function that ends it. */
export async function showLifeSign(name: string): Promise<() => void> {
  const server = createServer((socket) => socket.destroy()).unref()
  await once(server.listen(addressOf(name)), 'listening')
  return () => void server.close()
}

export async function hasLifeSign(name: string): Promise<boolean> {
  const socket = connect(addressOf(name))
  try {
    await once(socket, 'connect')
    return true
  } catch (error) {
    return !['ENOENT', 'ECONNREFUSED'].includes(errorCode(error) ?? '')
  } finally {
    socket.destroy()
  }
}

/** A killed copy leaves its socket's file behind. */
export async function removeDeadLifeSign(name: string): Promise<void> {
  await rm(addressOf(name), { force: true }).catch(() => {})
}
