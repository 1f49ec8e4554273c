import type { Journal } from '../../shared/recovery/Journal'
import { nextTask, restWhileVisible } from '../widgets/pause'

/** The least time between two records, which spares the disk during a stroke. */
const RECORD_EVERY_MS = 300
const RETRY_MS = 1000

/** One that writes all of its work each time has nothing to tidy or distrust. */
interface AnyJournal<Work> extends Partial<Pick<Journal, 'isUntidy' | 'tidy' | 'distrust'>> {
  record(work: Work): Promise<void>
  close(): Promise<void>
}

interface Owner<Work> {
  /** `null` once the tab or project has closed. */
  work(): Work | null
  /** Told of each failure, and of `null` after each success. */
  report(failure: Error | null): void
}

/** Decides when one journal is written: edits first, then whatever can wait. */
export class WorkKeeper<Work> {
  #isStale = false
  #isDistrusted = false
  #isRunning = false
  /** What `catchUp` has given since the last turn read the work. */
  #nextKept: Promise<void> | null = null
  /** Oldest first. */
  readonly #waiting: (() => void)[] = []

  constructor(
    private readonly journal: AnyJournal<Work>,
    private readonly owner: Owner<Work>,
  ) {}

  /** Call on every change. Settles when the store holds the work so far, even if editing never pauses. */
  catchUp(): Promise<void> {
    this.#isStale = true
    if (!this.#isRunning) void this.#run()
    return (this.#nextKept ??= new Promise((resolve) => this.#waiting.push(resolve)))
  }

  distrust(): void {
    this.#isDistrusted = true
    void this.catchUp()
  }

  async #run(): Promise<void> {
    this.#isRunning = true
    await nextTask()
    while (this.#isStale || this.journal.isUntidy) {
      try {
        await this.#takeTurn()
        this.owner.report(null)
      } catch (error) {
        this.#isStale = true
        this.owner.report(error as Error)
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
      }
    }
    this.#isRunning = false
  }

  async #takeTurn(): Promise<void> {
    const end = performance.now() + RECORD_EVERY_MS
    if (this.#isDistrusted) this.journal.distrust?.()
    this.#isStale = this.#isDistrusted = false
    this.#nextKept = null
    const served = this.#waiting.length
    const work = this.owner.work()
    await (work ? this.journal.record(work) : this.journal.close())
    while (this.journal.isUntidy) {
      await this.journal.tidy!()
      await nextTask()
      if (this.journal.isUntidy && performance.now() >= end) return
    }
    for (const resolve of this.#waiting.splice(0, served)) resolve()
    if (work) await restWhileVisible(end - performance.now())
  }
}
