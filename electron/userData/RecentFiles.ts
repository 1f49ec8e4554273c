import { stat } from 'node:fs/promises'
import { z } from 'zod'
import { Settings } from './Settings'

const NAME = 'recent-files'
const MOST = 20
const paths = z.array(z.string()).catch([])

/** Kept apart from the settings that the renderer can write, since being listed lets a file be opened. */
export class RecentFiles {
  private readonly store: Settings

  constructor(dataFolder: string) {
    this.store = new Settings(dataFolder)
  }

  /** Newest first, without those that are gone. */
  async list(): Promise<string[]> {
    const all = paths.parse(await this.store.read(NAME))
    const found = await Promise.all(all.map((path) => stat(path).catch(() => null)))
    return all.filter((_, i) => found[i]?.isFile())
  }

  add(path: string): Promise<void> {
    return this.store.update(NAME, (stored) => [...new Set([path, ...paths.parse(stored)])].slice(0, MOST))
  }

  clear(): Promise<void> {
    return this.store.update(NAME, () => [])
  }
}
