import { lstat } from 'node:fs/promises'
import { extname } from 'node:path'
import { explaining, nullIfMissing } from './fileErrors'
import { fileStamp, stampOf } from './stamp'

/** The first of `name.png`, `name-2.png`, … that is free or already holds these bytes. Writes nothing. */
export function placeArt(path: string, bytes: Uint8Array): Promise<string> {
  const extension = extname(path)
  const stem = path.slice(0, path.length - extension.length)
  const stamp = stampOf(bytes)
  return explaining('write', path, async () => {
    for (let number = 1; ; number++) {
      const candidate = number === 1 ? path : `${stem}-${number}${extension}`
      if (!(await lstat(candidate).catch(nullIfMissing))) return candidate
      if ((await fileStamp(candidate).catch(() => null)) === stamp) return candidate
    }
  })
}
