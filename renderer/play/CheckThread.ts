import { wrap, type Remote } from 'comlink'
import { CheckFeed } from '../../shared/play/check/CheckFeed'
import type { LiveCheck, Report } from '../../shared/play/check/LiveCheck'
import type { ReachShades } from '../../shared/play/check/reachShades'

/** What is being checked, as the editor has it. */
export interface CheckedGame {
  isSent(): boolean
  /** Sends some of what has changed. */
  sendNext(thread: CheckThread): Promise<void>
}

/** Keeps one game checked in a worker, and calls back whenever it has something new to show. */
export class CheckThread {
  readonly check: Remote<LiveCheck>
  feed: CheckFeed
  /** While `checking`, it is from before the last edit. */
  report: Report | null = null
  checking = true
  overlay: { readonly id: string; readonly shades: ReachShades | null } | null = null

  readonly #worker = new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' })
  readonly #game: CheckedGame
  readonly #onNews: () => void
  #isSending = false
  /** Counts the games that it has begun on, so that a late answer about the last isn't taken for this one's. */
  #games = 0
  #shownId: string | null = null

  constructor(game: CheckedGame, onNews: () => void) {
    this.check = wrap<LiveCheck>(this.#worker)
    this.feed = new CheckFeed(this.check)
    this.#game = game
    this.#onNews = onNews
  }

  /** Forgets all that it has been sent. */
  async reset(): Promise<void> {
    this.#games++
    this.report = this.overlay = null
    this.feed = new CheckFeed(this.check)
    this.#onNews()
    await this.check.reset()
  }

  async catchUp(): Promise<void> {
    if (this.#isSending || this.#game.isSent()) return
    this.#isSending = this.checking = true
    this.#onNews()
    try {
      while (!this.#game.isSent()) await this.#game.sendNext(this)
    } finally {
      this.#isSending = false
    }
    const games = this.#games
    const report = await this.check.run()
    if (report) await this.#fetchOverlay()
    if (!report || games !== this.#games) return
    this.report = report
    this.checking = this.#isSending || !this.#game.isSent()
    this.#onNews()
  }

  /** Says which level's overlay is wanted. */
  async show(id: string): Promise<void> {
    if (id === this.#shownId) return
    this.#shownId = id
    await this.#fetchOverlay()
    this.#onNews()
  }

  end(): void {
    this.#worker.terminate()
  }

  async #fetchOverlay(): Promise<void> {
    const [id, games] = [this.#shownId, this.#games]
    if (id === null) return
    const shades = await this.check.shadesIn(id)
    if (games === this.#games)
      this.overlay = { id, shades: shades === undefined ? this.overlay!.shades : shades }
  }
}
