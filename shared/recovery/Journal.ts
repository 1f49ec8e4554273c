import { encode } from '@msgpack/msgpack'
import { basename } from 'pathe'
import { gridsOf } from '../level/grids'
import { BaseWriter } from './BaseWriter'
import { countChangedChunks, findChange } from './change'
import {
  baseLogName,
  RECOVERY_VERSION,
  type LogLabel,
  type LogStore,
  type Snapshot,
  type Work,
} from './logFormat'
import { partsToKeep } from './storedParts'

/** Runs a job to its end, letting other things happen at its pauses. */
export type RunJob = <T>(job: Generator<void, T>) => Promise<T>

const LIMITS = {
  /** More saved chunks than this go to a base, so that the first edit needn't wait for them. */
  inlineChunks: 1024,
  /** Records are folded into a new snapshot once they outweigh both this and the old one. */
  recordBytes: 2_000_000,
}

function labelOf({ file, level }: Work): LogLabel {
  return {
    name: (file ? basename(file.path) : level.name || 'Untitled').slice(0, 200),
    path: file?.path ?? null,
  }
}

function* snapshotOf({ file, saved, level }: Work, base: BaseWriter | null): Generator<void, Snapshot> {
  const start = { grids: base?.grids ?? new Map() }
  const savedParts = saved && partsToKeep(saved)
  return {
    version: RECOVERY_VERSION,
    file,
    base: base?.note ?? null,
    saved: savedParts && (yield* findChange(start, savedParts)),
    changes: [yield* findChange(savedParts ?? start, partsToKeep(level))],
  }
}

const hasSameStart = (a: Work, b: Work): boolean =>
  a.saved === b.saved && a.file === b.file && labelOf(a).name === labelOf(b).name

/** Keeps one tab's unsaved work in the recovery store. Await each call before making the next. */
export class Journal {
  /** What the log holds. `null` when that isn't known, so that a snapshot comes next. */
  #written: Work | null = null
  #hasLog = false
  #bytesBeforeFolding = 0
  #folding: { readonly work: Work; readonly job: Generator<void, Snapshot> } | null = null
  #base: BaseWriter | null = null
  #baseCount = 0
  /** Bases that the log may still name. */
  readonly #retired: string[] = []

  constructor(
    private readonly store: LogStore,
    private readonly log: string,
    private readonly run: RunJob,
    private readonly limits = LIMITS,
  ) {}

  /** Makes `work` safe. Work that needs no saving clears the log. */
  async record(work: Work): Promise<void> {
    const written = this.#written
    this.#written = null
    if (written && hasSameStart(written, work) && work.level !== work.saved) {
      await this.#base?.writeEdited(work.level, this.limits.inlineChunks)
      if (written.level !== work.level) await this.#append(written, work)
    } else {
      this.#folding = null
      this.#chooseBase(work)
      if (work.level === work.saved) return this.#clear()
      await this.#base?.writeEdited(work.level, this.limits.inlineChunks)
      await this.#replace(work, await this.run(snapshotOf(work, this.#base)))
    }
    this.#written = work
  }

  /** True while there is something for `tidy` to do. */
  get isUntidy(): boolean {
    return this.#base?.isWhole === false || (this.#written !== null && this.#bytesBeforeFolding < 0)
  }

  /** Does one short step of the work that can wait: writing the base, and folding the records. */
  async tidy(): Promise<void> {
    if (this.#base?.isWhole === false) return this.#base.writeMore()
    const written = this.#written
    if (!written || !this.isUntidy) return
    const { work, job } = (this.#folding ??= { work: written, job: snapshotOf(written, this.#base) })
    const step = job.next()
    if (!step.done) return
    this.#folding = this.#written = null
    const since = await this.run(findChange(partsToKeep(work.level), partsToKeep(written.level)))
    await this.#replace(written, { ...step.value, changes: [...step.value.changes, since] })
    this.#written = written
  }

  /** The store was out of reach, so nothing in it can be counted on. */
  distrust(): void {
    this.#written = null
    this.#base?.startAgain()
  }

  async close(): Promise<void> {
    this.#written = null
    this.#setBase(null)
    await this.#clear()
  }

  #setBase(base: BaseWriter | null): void {
    if (this.#base) this.#retired.push(this.#base.note.log)
    this.#base = base
  }

  /** A base outlasts small saves. Until it is whole the file stands in for it, so the two must be alike. */
  #chooseBase({ file, saved }: Work): void {
    if (!file || !saved) return this.#setBase(null)
    const { inlineChunks } = this.limits
    const [base, grids] = [this.#base, gridsOf(saved)]
    if (base?.isWhole ? countChangedChunks(base.grids, grids) <= inlineChunks : base?.isOf(saved)) return
    if (countChangedChunks(new Map(), grids) <= inlineChunks) return this.#setBase(null)
    this.#setBase(new BaseWriter(this.store, baseLogName(this.log, ++this.#baseCount), saved))
  }

  async #append(written: Work, work: Work): Promise<void> {
    const bytes = encode(await this.run(findChange(partsToKeep(written.level), partsToKeep(work.level))))
    this.#bytesBeforeFolding -= bytes.length
    if (await this.store.append(this.log, bytes)) return
    this.distrust()
    await this.record(work)
  }

  async #replace(work: Work, snapshot: Snapshot): Promise<void> {
    const bytes = encode(snapshot)
    this.#hasLog = true
    await this.store.snapshot(this.log, labelOf(work), bytes)
    this.#bytesBeforeFolding = Math.max(this.limits.recordBytes, bytes.length)
    await this.#dropRetired()
  }

  async #clear(): Promise<void> {
    if (this.#hasLog) await this.store.discard(this.log)
    this.#hasLog = false
    await this.#dropRetired()
  }

  async #dropRetired(): Promise<void> {
    for (; this.#retired.length > 0; this.#retired.shift()) await this.store.discard(this.#retired[0]!)
  }
}
