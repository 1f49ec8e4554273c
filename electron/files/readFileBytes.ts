import { readFile, stat } from 'node:fs/promises'
import { InputError } from '../../shared/InputError'
import { LIMITS } from '../../shared/level/limits'
import { explaining } from './fileErrors'
import { trustHostOf } from './networkHosts'

export const TOO_LARGE = `the file is over the limit of ${LIMITS.fileBytes / 1e6} MB`

/** Reads a file that the user named. */
export function readFileBytes(path: string): Promise<Uint8Array> {
  return explaining('read', path, async () => {
    const stats = await stat(path)
    if (stats.isDirectory()) throw InputError.inFile(path, 'this is a folder, not a file')
    if (!stats.isFile()) throw InputError.inFile(path, "this isn't an ordinary file")
    if (stats.size > LIMITS.fileBytes) throw InputError.inFile(path, TOO_LARGE)
    trustHostOf(path)
    const { buffer, byteOffset, length } = await readFile(path)
    return new Uint8Array(buffer, byteOffset, length)
  })
}
