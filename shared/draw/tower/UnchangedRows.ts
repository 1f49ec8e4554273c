import type { Rect } from '../../level/geometry'
import type { Shot } from '../surface'
import type { Band } from './towerBands'

/** A reduced picture's pixel can stand for cells some way from it. */
const MARGIN = 4

/** Knows which rows of the tower are just as the last frame showed them, so that a stroke wraps only its own. */
export class UnchangedRows {
  /** In world pixels, since the last finished frame. */
  #top = -Infinity
  #bottom = Infinity
  #sight = ''
  #holdsUntil = -Infinity

  invalidate(areas: readonly Rect[] | null): void {
    for (const { y, height } of areas ?? []) {
      this.#top = Math.min(this.#top, y)
      this.#bottom = Math.max(this.#bottom, y + height)
    }
    if (!areas) [this.#top, this.#bottom] = [-Infinity, Infinity]
  }

  /** `aspect` is all that the lines of sight depend on. */
  startFrame({ scene, frame, lastFrame, actors, budget }: Shot, aspect: string): void {
    const sight = `${aspect} ${frame.corner.y} ${frame.bitmap.height}`
    const isLive = actors.length > 0 || scene.hasBackdrops || scene.library.rough
    if (isLive || !lastFrame || sight !== this.#sight || budget.time >= this.#holdsUntil)
      this.invalidate(null)
    this.#sight = isLive ? '' : sight
  }

  has({ from, to }: Band, scale: number): boolean {
    return to < this.#top * scale - MARGIN || from > this.#bottom * scale + MARGIN
  }

  endFrame({ budget }: Shot): void {
    this.#holdsUntil = budget.nextChange
    if (budget.complete) [this.#top, this.#bottom] = [Infinity, -Infinity]
  }
}
