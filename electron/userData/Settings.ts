import { readdir, readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import type { Session } from '../../shared/bridge/results'
import { inTurn } from '../files/inTurn'
import { writeAtomically } from '../files/stageFile'
import { makePrivateFolder } from './dataFolder'

/** A JSON file for each setting, so that two running copies don't undo each other's. */
export class Settings {
  constructor(private readonly folder: string) {}

  /** `undefined` if it is missing or damaged. */
  async read(name: string): Promise<unknown> {
    try {
      return JSON.parse(new TextDecoder().decode(await readFile(this.fileOf(name))))
    } catch {
      return undefined
    }
  }

  async readAll(): Promise<Session['settings']> {
    const files = await readdir(this.folder).catch(() => [])
    const names = files.filter((file) => file.endsWith('.json')).map((file) => basename(file, '.json'))
    const values = await Promise.all(names.map((name) => this.read(name)))
    return names.flatMap((name, i) =>
      values[i] === undefined ? [] : { name, json: JSON.stringify(values[i]) },
    )
  }

  update(name: string, change: (stored: unknown) => unknown): Promise<void> {
    return inTurn(this.fileOf(name), async () => {
      await makePrivateFolder(this.folder)
      await writeAtomically(this.fileOf(name), [JSON.stringify(change(await this.read(name)), null, 2), '\n'])
    })
  }

  private fileOf(name: string): string {
    return join(this.folder, `${name}.json`)
  }
}
