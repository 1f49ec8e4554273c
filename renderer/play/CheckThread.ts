import { wrap, type Remote } from 'comlink'
import { CheckFeed } from '../../shared/play/check/CheckFeed'
import type { LiveCheck, Report } from '../../shared/play/check/LiveCheck'
import type { ReachShades } from '../../shared/play/check/reachShades'
import { reportError } from '../widgets/reportError'

/** How often a slow check is asked what it has found. */
const NEWS_MS = 600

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
  /** What a slow check has found so far, while there is no report to show. */
  soFar: Report | null = null
  checking = true
  overlay: { readonly id: string; readonly shades: ReachShades | null } | null = null

  readonly #worker = new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' })
  readonly #game: CheckedGame
  readonly #onNews: () => void
  #isSending = false
  #news: ReturnType<typeof setInterval> | undefined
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
    this.report = this.soFar = this.overlay = null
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
    clearInterval(this.#news)
    const news = (this.#news = setInterval(() => void this.#fetchSoFar().catch(reportError), NEWS_MS))
    const report = await this.check.run().finally(() => clearInterval(news))
    if (report) await this.#fetchOverlay()
    if (!report || games !== this.#games) return
    this.report = report
    this.soFar = null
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
    clearInterval(this.#news)
    this.#worker.terminate()
  }

  async #fetchSoFar(): Promise<void> {
    if (this.report) return
    const games = this.#games
    const soFar = await this.check.soFar()
    if (soFar) await this.#fetchOverlay()
    if (!soFar || games !== this.#games || this.report) return
    this.soFar = soFar
    this.#onNews()
  }

  async #fetchOverlay(): Promise<void> {
    const [id, games] = [this.#shownId, this.#games]
    if (id === null) return
    const shades = await this.check.shadesIn(id)
    if (games === this.#games)
      this.overlay = { id, shades: shades === undefined ? this.overlay!.shades : shades }
  }
}
