import type { Level } from '../../../shared/level/level'
import type { ReadLevel } from './projectDocument'

/** Enough for a level's neighbours, and for an edit to find the level that it began from. */
const HELD_COUNT = 12

/** The levels that have been read and have no document. Each stays only while something else holds it. */
export class ClosedLevels {
  readonly #read = new Map<string, WeakRef<ReadLevel>>()
  readonly #reading = new Map<string, Promise<ReadLevel>>()
  /** Whoever holds a level keeps alive what it was made from. */
  readonly #origins = new WeakMap<Level, ReadLevel>()
  #latest: ReadLevel[] = []
  /** By a tileset's file, the levels that used it when they were read. */
  readonly tilesetUsers = new Map<string, Set<string>>()

  find(id: string): ReadLevel | undefined {
    return this.#read.get(id)?.deref()
  }

  tie(level: Level, origin: ReadLevel): Level {
    this.#origins.set(level, origin)
    return level
  }

  /** Starts again if the level is forgotten while it is being read. */
  async load(id: string, read: () => Promise<ReadLevel>): Promise<ReadLevel> {
    const known = this.find(id)
    if (known) return known
    const reading = this.#reading.get(id) ?? read()
    this.#reading.set(id, reading)
    try {
      const result = await reading
      if (this.#reading.get(id) !== reading) return await this.load(id, read)
      this.#read.set(id, new WeakRef(result))
      for (const { file } of result.level.tilesets)
        if (file) this.tilesetUsers.set(file, (this.tilesetUsers.get(file) ?? new Set<string>()).add(id))
      this.#latest = [...this.#latest.slice(1 - HELD_COUNT), result]
      return result
    } finally {
      if (this.#reading.get(id) === reading) this.#reading.delete(id)
    }
  }

  forget(id: string): void {
    this.#read.delete(id)
    this.#reading.delete(id)
  }
}
