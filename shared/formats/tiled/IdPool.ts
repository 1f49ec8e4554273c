import type { Element } from './document/element'
import type { TiledFile } from './document/TiledFile'

export const IDS = [0, 2 ** 31 - 1] as const

/** Gives each layer or object the id that it states, or a new one if it has none or shares one. */
export class IdPool {
  next: number
  readonly #taken = new Set([0])

  constructor(
    readonly file: TiledFile,
    members: readonly Element[],
    statedNext = 1,
  ) {
    this.next = members.reduce(
      (next, at) => Math.max(next, file.whole(at, 'id', IDS, 0) + 1),
      Math.max(1, statedNext),
    )
  }

  idOf(at: Element): number {
    const stated = this.file.whole(at, 'id', IDS, 0)
    const id = this.#taken.has(stated) ? this.next++ : stated
    this.#taken.add(id)
    return id
  }
}
