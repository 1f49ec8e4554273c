import { createReadStream } from 'node:fs'
import { readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { SavedVersion } from '../../shared/bridge/results'
import { InputError } from '../../shared/InputError'
import { nullIfMissing } from '../files/fileErrors'
import { inTurn } from '../files/inTurn'
import { readFileBytes } from '../files/readFileBytes'
import { realLocation } from '../files/realLocation'
import { writeAtomically } from '../files/stageFile'
import { fileStamp, stampOf } from '../files/stamp'
import { removeLeftovers } from '../files/temporaryFiles'
import { makePrivateFolder } from './dataFolder'

const CAPS = { versionsOfAFile: 20, bytesInAll: 1_000_000_000 }

/** The name tells all, so that listing needs no index: whose it is, when it was saved, its size, its stamp. */
const VERSION_NAME = /^(\w+)-(\d+)-(\d+)-(\w+)$/

interface Version extends SavedVersion {
  readonly owner: string
  readonly stamp: string
}

const ownerOf = async (path: string): Promise<string> => stampOf(await realLocation(path))

/** Copies of what each file held at its recent saves. */
export class SavedVersions {
  constructor(
    private readonly folder: string,
    private readonly caps = CAPS,
  ) {}

  /** Keeps what the file holds now, unless that is its newest version already. */
  keep(path: string, moment?: number): Promise<void> {
    return inTurn(this.folder, async () => {
      const stamp = await fileStamp(path)
      const [newest] = await this.versionsOf(path)
      if (stamp === null || newest?.stamp === stamp) return
      const { mtimeMs, size } = await stat(path)
      const savedAt = Math.max(moment ?? Math.round(mtimeMs), (newest?.savedAt ?? 0) + 1)
      const id = [await ownerOf(path), savedAt, size, stamp].join('-')
      await makePrivateFolder(this.folder)
      await writeAtomically(join(this.folder, id), createReadStream(path))
      await this.dropOldest()
      await removeLeftovers(this.folder)
    })
  }

  /** The files of one save get one moment, by which they are restored together. */
  async keepTogether(paths: readonly string[]): Promise<void> {
    const newest = await Promise.all(
      paths.map(async (path) => (await this.versionsOf(path))[0]?.savedAt ?? 0),
    )
    const moment = Math.max(Date.now(), ...newest.map((savedAt) => savedAt + 1))
    for (const path of paths) await this.keep(path, moment)
  }

  /** Newest first. */
  async list(path: string): Promise<SavedVersion[]> {
    return (await this.versionsOf(path)).map(({ id, savedAt, size }) => ({ id, savedAt, size }))
  }

  async read(path: string, id: string): Promise<Uint8Array> {
    const isKept = (await this.versionsOf(path)).some((version) => version.id === id)
    if (!isKept) throw InputError.inFile(path, 'that version is no longer kept')
    return readFileBytes(join(this.folder, id))
  }

  private async all(): Promise<Version[]> {
    const names = (await readdir(this.folder).catch(nullIfMissing)) ?? []
    return names
      .flatMap((id) => {
        const [, owner, savedAt, size, stamp] = VERSION_NAME.exec(id) ?? []
        return owner && stamp ? { id, owner, savedAt: Number(savedAt), size: Number(size), stamp } : []
      })
      .sort((a, b) => b.savedAt - a.savedAt)
  }

  private async versionsOf(path: string): Promise<Version[]> {
    const owner = await ownerOf(path)
    return (await this.all()).filter((version) => version.owner === owner)
  }

  private async dropOldest(): Promise<void> {
    const counts = new Map<string, number>()
    let bytes = 0
    for (const { id, owner, size } of await this.all()) {
      const count = counts.get(owner) ?? 0
      if (count < this.caps.versionsOfAFile && bytes + size <= this.caps.bytesInAll) {
        counts.set(owner, count + 1)
        bytes += size
      } else await rm(join(this.folder, id), { force: true })
    }
  }
}
