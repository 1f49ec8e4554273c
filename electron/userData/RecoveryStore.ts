import { createReadStream } from 'node:fs'
import { open, readdir, readFile, rename, rm, stat, truncate } from 'node:fs/promises'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import type { Recoverable, Recovered } from '../../shared/bridge/results'
import { explaining, nullIfMissing } from '../files/fileErrors'
import { inTurn } from '../files/inTurn'
import { writeAtomically } from '../files/stageFile'
import { removeLeftovers } from '../files/temporaryFiles'
import { makePrivateFolder } from './dataFolder'
import { hasLifeSign, newLifeSignName, removeDeadLifeSign, showLifeSign } from './lifeSign'
import { frame, wholeFrames } from './recoveryLog'

type Label = Pick<Recovered, 'name' | 'path'>

const LOG_NAME = /^([0-9a-f]{16})\.\w[\w.-]*$/
const LONGEST_LABEL = 1 << 16

const parseLabel = (bytes: Uint8Array): Label => JSON.parse(new TextDecoder().decode(bytes)) as Label

/**
 * One page's unsaved work: a log for each document, named `holder.document`, whose frames are a label,
 * a snapshot and the records since. What the bytes mean is the renderer's business.
 */
export class RecoveryStore {
  private readonly holder = newLifeSignName()
  private endLifeSign: (() => void) | undefined

  constructor(private readonly folder: string) {}

  snapshot(document: string, label: Label, bytes: Uint8Array): Promise<void> {
    return this.holding(async () => {
      const labelBytes = Buffer.from(JSON.stringify(label))
      await writeAtomically(this.logOf(document), [...frame(labelBytes), ...frame(bytes)])
    })
  }

  /** `false` if there is no snapshot to add to. */
  append(document: string, bytes: Uint8Array): Promise<boolean> {
    return this.holding(async () => {
      const before = await stat(this.logOf(document)).catch(nullIfMissing)
      if (!before) return false
      const log = await open(this.logOf(document), 'a')
      try {
        await log.appendFile(Buffer.concat(frame(bytes)))
        await log.datasync()
        return true
      } catch (error) {
        // A torn record would hide every later one.
        await truncate(this.logOf(document), before.size)
        throw error
      } finally {
        await log.close()
      }
    })
  }

  read(document: string): Promise<Recovered | null> {
    return this.holding(async () => {
      const log = await readFile(this.logOf(document)).catch(nullIfMissing)
      const [label, snapshot, ...records] = log ? wholeFrames(log).frames : []
      return label && snapshot ? { ...parseLabel(label), snapshot, records } : null
    })
  }

  discard(document: string): Promise<void> {
    return this.inOrder(() => rm(this.logOf(document), { force: true }))
  }

  async listAbandoned(): Promise<Recoverable[]> {
    await removeLeftovers(this.folder)
    const ids = (await readdir(this.folder).catch(nullIfMissing)) ?? []
    const found = await Promise.all(ids.map((id) => this.describeIfAbandoned(id).catch(() => null)))
    return found.filter((entry) => entry !== null).sort((a, b) => b.changedAt - a.changedAt)
  }

  /** A rename, so of two copies that claim the same work only one succeeds. */
  claim(id: string, document: string): Promise<boolean> {
    return this.holding(async () => {
      if (!(await this.isAbandoned(id))) return false
      const log = this.logOf(document)
      if ((await rename(join(this.folder, id), log).catch(nullIfMissing)) === null) return false
      await truncate(log, wholeFrames(await readFile(log)).end)
      await removeDeadLifeSign(LOG_NAME.exec(id)![1]!)
      return true
    })
  }

  /** The page has gone: what it left is now on offer. Any later use takes back what is still there. */
  release(): Promise<void> {
    return this.inOrder(async () => {
      this.endLifeSign?.()
      this.endLifeSign = undefined
    })
  }

  /** The page is back. */
  async resume(): Promise<void> {
    const ids = await readdir(this.folder).catch(() => [])
    if (ids.some((id) => id.startsWith(this.holder))) await this.holding(async () => {})
  }

  private logOf(document: string): string {
    return join(this.folder, `${this.holder}.${document}`)
  }

  private inOrder<T>(work: () => Promise<T>): Promise<T> {
    return inTurn(this.holder, () => explaining('write', this.folder, work))
  }

  private holding<T>(work: () => Promise<T>): Promise<T> {
    return this.inOrder(async () => {
      this.endLifeSign ??= await showLifeSign(this.holder)
      await makePrivateFolder(this.folder)
      return work()
    })
  }

  private async isAbandoned(id: string): Promise<boolean> {
    const holder = LOG_NAME.exec(id)?.[1]
    return holder !== undefined && holder !== this.holder && !(await hasLifeSign(holder))
  }

  private async describeIfAbandoned(id: string): Promise<Recoverable | null> {
    if (!(await this.isAbandoned(id))) return null
    const log = join(this.folder, id)
    const [label] = wholeFrames(await buffer(createReadStream(log, { end: LONGEST_LABEL }))).frames
    return label ? { id, ...parseLabel(label), changedAt: (await stat(log)).mtimeMs } : null
  }
}
