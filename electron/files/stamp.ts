import { createHash, type Hash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { InputError } from '../../shared/InputError'
import { explaining, nullIfMissing } from './fileErrors'

const PIECE_BYTES = 1 << 20

// A stamp hashes the content: times and sizes miss quick edits, and change when nothing else has.
export const startStamp = (): Hash => createHash('sha256')
export const finishStamp = (hash: Hash): string => hash.digest('hex').slice(0, 32)

export function stampOf(content: Uint8Array | string): string {
  return finishStamp(startStamp().update(content))
}

/** `null` if there is no such file. */
export function fileStamp(path: string): Promise<string | null> {
  return explaining('read', path, async () => {
    const stats = await stat(path).catch(nullIfMissing)
    if (!stats) return null
    if (!stats.isFile()) throw InputError.inFile(path, "this isn't an ordinary file")
    // Setting up a stream takes longer than reading a small file.
    if (stats.size <= PIECE_BYTES) return stampOf(await readFile(path))
    const hash = startStamp()
    for await (const piece of createReadStream(path, { highWaterMark: PIECE_BYTES }))
      hash.update(piece as Buffer)
    return finishStamp(hash)
  })
}
