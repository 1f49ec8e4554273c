import { constants, type Stats } from 'node:fs'
import { access, open, rename, rm, stat, type FileHandle } from 'node:fs/promises'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Written } from '../../shared/formats/format'
import { InputError } from '../../shared/InputError'
import { LIMITS } from '../../shared/level/limits'
import { errorCode, explaining, nullIfMissing } from './fileErrors'
import { TOO_LARGE } from './readFileBytes'
import { realLocation } from './realLocation'
import { finishStamp, startStamp } from './stamp'
import { removeLeftovers, temporaryFileFor } from './temporaryFiles'

export type Content = Written['content']

/** New content, whole and synced in a temporary file beside the one that it will replace. */
export interface StagedFile {
  readonly stamp: string
  commit(): Promise<void>
  /** Removes the temporary file. Safe after `commit`. */
  discard(): Promise<void>
}

const BATCH_BYTES = 1 << 18

/** Joins small pieces, so that a row of cells doesn't cost a system call. */
async function* inBatches(content: Content): AsyncGenerator<Uint8Array> {
  let batch: Uint8Array[] = []
  let size = 0
  for await (const piece of content) {
    if (typeof piece !== 'string' && piece.length >= BATCH_BYTES) {
      yield Buffer.concat(batch)
      yield piece
    } else {
      // Copied, because a writer may reuse its array for the next piece.
      batch.push(Buffer.from(piece))
      size += batch.at(-1)!.length
      if (size < BATCH_BYTES) continue
      yield Buffer.concat(batch)
    }
    batch = []
    size = 0
  }
  yield Buffer.concat(batch)
}

async function withFile<T>(opening: Promise<FileHandle>, work: (file: FileHandle) => Promise<T>): Promise<T> {
  const file = await opening
  try {
    return await work(file)
  } finally {
    await file.close()
  }
}

async function refuseUnwritable(path: string, old: Stats): Promise<void> {
  if (old.isDirectory()) throw InputError.inFile(path, 'this is a folder, not a file')
  if (!old.isFile()) throw InputError.inFile(path, "this isn't an ordinary file")
  // A rename would replace a read-only file without complaint, and `access` lets root write to anything.
  if ((old.mode & 0o222) === 0) throw InputError.inFile(path, 'the file is read-only')
  await access(path, constants.W_OK)
}

async function replaceByRename(temporary: string, target: string, triesLeft = 20): Promise<void> {
  try {
    await rename(temporary, target)
  } catch (error) {
    // On Windows, virus scanners and indexers hold a new file for a moment.
    const isHeld = process.platform === 'win32' && ['EPERM', 'EBUSY', 'EACCES'].includes(errorCode(error)!)
    if (!isHeld || triesLeft === 0) throw error
    await sleep(100)
    return replaceByRename(temporary, target, triesLeft - 1)
  }
  // Makes the rename itself durable, on the systems that can sync a folder.
  await withFile(open(dirname(target), 'r'), (folder) => folder.sync()).catch(() => {})
}

/** Keeps the file's permissions, owner and symbolic links. Hard links part: writing in place could tear it. */
export function stageFile(path: string, content: Content): Promise<StagedFile> {
  return explaining('write', path, async () => {
    const old = await stat(path).catch(nullIfMissing)
    if (old) await refuseUnwritable(path, old)
    const target = await realLocation(path)
    const temporary = temporaryFileFor(target)
    const discard = (): Promise<void> => rm(temporary, { force: true }).catch(() => {})
    const hash = startStamp()
    try {
      await withFile(open(temporary, 'wx', old ? 0o600 : 0o666), async (file) => {
        let size = 0
        for await (const batch of inBatches(content)) {
          size += batch.length
          if (size > LIMITS.fileBytes) throw InputError.inFile(path, TOO_LARGE)
          hash.update(batch)
          await file.writeFile(batch)
        }
        if (old) {
          // Only root may give a file away, and some disks have no owners or modes.
          await file.chown(old.uid, old.gid).catch(() => file.chown(-1, old.gid).catch(() => {}))
          await file.chmod(old.mode).catch(() => {})
        }
        await file.sync()
      })
    } catch (error) {
      await discard()
      throw error
    }
    const commit = (): Promise<void> =>
      explaining('write', path, async () => {
        await replaceByRename(temporary, target)
        await removeLeftovers(dirname(target), target)
      })
    return { stamp: finishStamp(hash), commit, discard }
  })
}

export async function writeAtomically(path: string, content: Content): Promise<void> {
  const staged = await stageFile(path, content)
  await staged.commit().finally(() => staged.discard())
}
