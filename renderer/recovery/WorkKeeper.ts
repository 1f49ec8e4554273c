import type { Journal } from '../../shared/recovery/Journal'
import type { Work } from '../../shared/recovery/logFormat'
import { nextTask, restWhileVisible } from './pause'

/** The least time between two records, which spares the disk during a stroke. */
const RECORD_EVERY_MS = 300
const RETRY_MS = 1000

interface Tab {
  /** `null` once the tab has closed. */
  work(): Work | null
  /** Told of each failure, and of `null` after each success. */
  report(failure: Error | null): void
}

/** Decides when one tab's journal is written: edits first, then whatever can wait. */
export class WorkKeeper {
  #isStale = false
  #isDistrusted = false
  #isRunning = false
  /** What `catchUp` has given since the last turn read the work. */
  #nextKept: Promise<void> | null = null
  /** Oldest first. */
  readonly #waiting: (() => void)[] = []

  constructor(
    private readonly journal: Journal,
    private readonly tab: Tab,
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
        this.tab.report(null)
      } catch (error) {
        this.#isStale = true
        this.tab.report(error as Error)
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
      }
    }
    this.#isRunning = false
  }

  async #takeTurn(): Promise<void> {
    const end = performance.now() + RECORD_EVERY_MS
    if (this.#isDistrusted) this.journal.distrust()
    this.#isStale = this.#isDistrusted = false
    this.#nextKept = null
    const served = this.#waiting.length
    const work = this.tab.work()
    await (work ? this.journal.record(work) : this.journal.close())
    while (this.journal.isUntidy) {
      await this.journal.tidy()
      await nextTask()
      if (this.journal.isUntidy && performance.now() >= end) return
    }
    for (const resolve of this.#waiting.splice(0, served)) resolve()
    if (work) await restWhileVisible(end - performance.now())
  }
}
