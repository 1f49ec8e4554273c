import { createReadStream } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { FileCopy } from '../../shared/formats/format'
import { InputError } from '../../shared/InputError'
import { isInside } from './absolutePath'
import { explaining } from './fileErrors'
import { realLocation } from './realLocation'
import { stageFile, type StagedFile } from './stageFile'
import { fileStamp } from './stamp'

/** A copy for the bundle whose main file is `main`. `null` if it is up to date. */
export async function stageCopy({ from, path }: FileCopy, main: string): Promise<StagedFile | null> {
  const [folder, target] = await explaining('write', path, async () => {
    await mkdir(dirname(path), { recursive: true })
    return Promise.all([realLocation(dirname(main)), realLocation(path)])
  })
  if (!isInside(folder, target))
    throw InputError.inFile(path, "this is a link that leads out of the bundle's folder")
  const stamp = await fileStamp(from)
  if (stamp === null) throw InputError.inFile(from, 'the file is missing')
  return stamp === (await fileStamp(path)) ? null : stageFile(path, createReadStream(from))
}
