import type { FormatId } from '../../shared/formats/format'
import { writeLevel } from '../../shared/formats/writeLevel'
import type { Level } from '../../shared/level/level'
import { nodeHost } from '../cli/nodeHost'
import { keepVersion } from '../cli/writeExport'
import { saveFile } from '../files/saveFile'
import type { Saved } from './api'
import type { Holder } from './holder'
import { changedOnDisk, hasNoFile, refuseLosses } from './output'

interface LevelFile {
  readonly path: string
  readonly format: FormatId
  readonly stamp: string
}

export class LoneLevel implements Holder {
  level: Level
  #saved: Level
  #file: LevelFile | undefined

  constructor(level: Level, file?: LevelFile) {
    this.level = this.#saved = level
    this.#file = file
  }

  get path(): string | undefined {
    return this.#file?.path
  }

  async forGames(): Promise<Level> {
    return this.level
  }

  async saveInPlace(): Promise<Saved> {
    const [level, file] = [this.level, this.#file]
    if (!file) throw hasNoFile()
    if (level === this.#saved) return { losses: [] }
    const { path, format } = file
    const { content, companions, losses } = await writeLevel(level, { path, format }, nodeHost)
    refuseLosses(path, losses)
    const { saved, stamp } = await saveFile({
      path,
      content,
      companions,
      expected: file.stamp,
      keepReplaced: keepVersion,
    })
    if (!saved) throw changedOnDisk(path)
    this.#file = { ...file, stamp }
    this.#saved = level
    return { losses }
  }
}
