const MOST_SHOWN = 5

/** Gives each layer or object of a file the id that it states, or a new one if it has none (0) or shares one. */
export class IdPool {
  /** Clear of every id in use. */
  next: number
  /** The ids that were stated more than once. */
  readonly #repeated = new Set<number>()
  readonly #ascending = [0]
  #taken: Set<number> | undefined

  constructor(statedIds: readonly number[], statedNext = 1) {
    this.next = statedIds.reduce((next, id) => Math.max(next, id + 1), Math.max(1, statedNext))
  }

  take(stated: number): number {
    // Ids mostly ascend, and a list of them is far quicker to keep than a set.
    if (!this.#taken && stated > this.#ascending.at(-1)!) {
      this.#ascending.push(stated)
      return stated
    }
    this.#taken ??= new Set(this.#ascending)
    const id = this.#taken.has(stated) ? this.next++ : stated
    if (stated !== 0 && id !== stated) this.#repeated.add(stated)
    this.#taken.add(id)
    return id
  }

  /** What to tell of the ids that `members`, such as "layers", shared; nothing if none did. */
  warnings(members: string): string[] {
    const ids = [...this.#repeated]
    if (ids.length === 0) return []
    const shown = ids.slice(0, MOST_SHOWN).join(', ') + (ids.length > MOST_SHOWN ? ' and more' : '')
    const shared = `${ids.length === 1 ? 'the id' : 'the ids'} ${shown}`
    return [
      `${members} share ${shared}; Belfry gives all but the first a new id, and links lead to the first`,
    ]
  }
}
