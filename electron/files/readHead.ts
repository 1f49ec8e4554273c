import { closeSync, openSync, readSync, statSync, type Stats } from 'node:fs'
import { open, stat } from 'node:fs/promises'
import { LIMITS } from '../../shared/level/limits'
import { isSafeToLookAt } from './networkHosts'

/** Enough to get past a photograph's metadata. */
export const HEAD_BYTES = 1 << 20

export type HeadReader = (path: string, length?: number) => Promise<Uint8Array | null> | Uint8Array | null

function roomForHead(
  stats: Stats,
  length: number,
  allocate = (size: number): Uint8Array => new Uint8Array(size),
): Uint8Array | null {
  if (!stats.isFile() || stats.size > LIMITS.fileBytes) return null
  return allocate(Math.min(stats.size, length))
}

/** The start of a file that a level names. `null` for a URL, a device, or what is unreadable or too large. */
export async function readHead(path: string, length = HEAD_BYTES): Promise<Uint8Array | null> {
  try {
    const head = isSafeToLookAt(path) ? roomForHead(await stat(path), length) : null
    if (!head) return null
    const file = await open(path)
    const { bytesRead } = await file.read(head, 0, head.length, 0).finally(() => file.close())
    return head.subarray(0, bytesRead)
  } catch {
    return null
  }
}

/** Small ones share memory, which is much cheaper. Only for bytes that stay in this process. */
function pooled(size: number): Uint8Array {
  const { buffer, byteOffset } = Buffer.allocUnsafe(size)
  return new Uint8Array(buffer, byteOffset, size)
}

/** Several times as quick over thousands of small files, for a process that has nothing else to attend to. */
export function readHeadSync(path: string, length = HEAD_BYTES): Uint8Array | null {
  try {
    const head = isSafeToLookAt(path) ? roomForHead(statSync(path), length, pooled) : null
    if (!head) return null
    const file = openSync(path, 'r')
    try {
      const bytesRead = readSync(file, head, 0, head.length, 0)
      return bytesRead < head.length ? head.subarray(0, bytesRead) : head
    } finally {
      closeSync(file)
    }
  } catch {
    return null
  }
}
