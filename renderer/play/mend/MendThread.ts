import { proxy, wrap, type Remote } from 'comlink'
import type { MendProgress, MendResult } from '../../../shared/mend/findMends'
import type { LiveMend } from '../../../shared/mend/LiveMend'
import type { Fault } from '../../../shared/mend/mend'
import type { GameLevels } from '../../../shared/play/session/gameLevels'

/** The worker holds a whole check, which is worth keeping only while the designer goes from problem to problem. */
const KEPT_MS = 120_000

/** Runs searches in a worker, which is started when it is first wanted. */
export class MendThread {
  #running: { readonly worker: Worker; readonly mender: Remote<LiveMend> } | null = null
  #expiry: ReturnType<typeof setTimeout> | undefined
  #searches = 0

  async search(
    game: GameLevels,
    fault: Fault,
    report: (progress: MendProgress) => void,
  ): Promise<MendResult | null> {
    clearTimeout(this.#expiry)
    if (!this.#running) {
      const worker = new Worker(new URL('./mend.worker.ts', import.meta.url), { type: 'module' })
      this.#running = { worker, mender: wrap<LiveMend>(worker) }
    }
    this.#searches++
    try {
      return await this.#running.mender.search(game, fault, proxy(report))
    } finally {
      if (--this.#searches === 0) this.#expiry = setTimeout(() => this.#end(), KEPT_MS)
    }
  }

  cancel(): void {
    void this.#running?.mender.cancel()
  }

  #end(): void {
    this.#running?.worker.terminate()
    this.#running = null
  }
}
