import { createCheck } from '../../check/checkLevel'
import type { Spot } from '../../progress/devices'
import type { GameLevels } from '../../session/gameLevels'
import type { Difficulty, Route } from './difficulty'
import { Rating } from './Rating'

/** How long it works before it looks for news of an edit. */
const STINT_MS = 30

/** Rating as a worker runs it. It has a check of its own, so that the verdict on an edit never waits for it. */
export class LiveRating {
  #version = 0
  #rating: Rating | null = null

  /** `null` if it was cancelled, or another came first. */
  async rate(game: GameLevels, report: (done: number) => void): Promise<Difficulty | null> {
    this.cancel()
    const version = this.#version
    const check = createCheck(game)
    const findings = await this.#inStints(check.run())
    if (!findings || version !== this.#version) return null
    const rating = new Rating(game, check, findings)
    const difficulty = await this.#inStints(rating.run(), report)
    if (version !== this.#version) return null
    this.#rating = rating
    return difficulty
  }

  /** By the last rating, unless that has been cancelled since. */
  routeTo(goal: Spot): Route | null {
    return this.#rating?.routeTo(goal) ?? null
  }

  cancel(): void {
    this.#version++
    this.#rating = null
  }

  async #inStints<Progress, T>(
    work: Generator<Progress, T>,
    report?: (progress: Progress) => void,
  ): Promise<T | null> {
    const version = this.#version
    for (let stintEnd = performance.now() + STINT_MS; version === this.#version;) {
      const { done, value } = work.next()
      if (done) return value
      if (performance.now() < stintEnd) continue
      report?.(value)
      await new Promise((resume) => setTimeout(resume))
      stintEnd = performance.now() + STINT_MS
    }
    return null
  }
}
