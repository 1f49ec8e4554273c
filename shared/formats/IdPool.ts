/** Gives each layer or object of a file the id that it states, or a new one if it has none (0) or shares one. */
export class IdPool {
  /** Clear of every id in use. */
  next: number
  readonly #taken = new Set([0])

  constructor(statedIds: readonly number[], statedNext = 1) {
    this.next = statedIds.reduce((next, id) => Math.max(next, id + 1), Math.max(1, statedNext))
  }

  take(stated: number): number {
    const id = this.#taken.has(stated) ? this.next++ : stated
    this.#taken.add(id)
    return id
  }
}
