import type { Level } from '../level/level'
import type { GameLevels } from '../play/session/gameLevels'
import { searchMends, type MendProgress, type MendResult } from './findMends'
import type { Fault } from './mend'
import { Trials } from './Trials'

/** How long it works before it looks for news. */
const STINT_MS = 40

/** The search as a worker runs it. Its check is kept, so a second search redoes only what has been edited. */
export class LiveMend {
  readonly #trials = new Trials()
  #version = 0

  /** `null` if it was cancelled, or a later search came first. */
  async search(
    game: Level | GameLevels,
    fault: Fault,
    report: (progress: MendProgress) => void,
  ): Promise<MendResult | null> {
    const version = ++this.#version
    const work = searchMends(game, fault, this.#trials)
    let last: MendProgress | undefined
    for (let stintEnd = performance.now() + STINT_MS; ;) {
      const { done, value } = work.next()
      if (done) return value
      if (value.done !== last?.done || value.offers !== last.offers) report((last = value))
      if (performance.now() < stintEnd) continue
      await new Promise((resume) => setTimeout(resume))
      if (version !== this.#version) return null
      stintEnd = performance.now() + STINT_MS
    }
  }

  cancel(): void {
    this.#version++
  }
}
