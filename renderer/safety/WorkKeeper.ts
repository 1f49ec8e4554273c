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
  #running: Promise<void> | null = null

  constructor(
    private readonly journal: Journal,
    private readonly tab: Tab,
  ) {}

  /** Call on every change. Settles when the store holds all of the work, however many tries that takes. */
  catchUp(): Promise<void> {
    this.#isStale = true
    return (this.#running ??= this.#run())
  }

  distrust(): void {
    this.#isDistrusted = true
    void this.catchUp()
  }

  async #run(): Promise<void> {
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
    this.#running = null
  }

  async #takeTurn(): Promise<void> {
    const end = performance.now() + RECORD_EVERY_MS
    if (this.#isDistrusted) this.journal.distrust()
    this.#isStale = this.#isDistrusted = false
    const work = this.tab.work()
    if (!work) return this.journal.close()
    await this.journal.record(work)
    while (this.journal.isUntidy) {
      await this.journal.tidy()
      await nextTask()
      if (performance.now() >= end) return
    }
    await restWhileVisible(end - performance.now())
  }
}
