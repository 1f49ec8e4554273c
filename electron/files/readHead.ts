import { open, stat } from 'node:fs/promises'
import { LIMITS } from '../../shared/level/limits'
import { isSafeToLookAt } from './networkHosts'

/** Enough to get past a photograph's metadata. */
const HEAD_BYTES = 1 << 20

/** The start of a file that a level names. `null` for a URL, a device, or what is unreadable or too large. */
export async function readHead(path: string): Promise<Uint8Array | null> {
  if (!isSafeToLookAt(path)) return null
  try {
    const stats = await stat(path)
    if (!stats.isFile() || stats.size > LIMITS.fileBytes) return null
    const file = await open(path)
    const head = new Uint8Array(Math.min(stats.size, HEAD_BYTES))
    const { bytesRead } = await file.read(head, 0, head.length, 0).finally(() => file.close())
    return head.subarray(0, bytesRead)
  } catch {
    return null
  }
}
