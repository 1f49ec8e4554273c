import { renameObjectType } from '../../shared/edit/objects/objectTypes'
import type { FormatId } from '../../shared/formats/format'
import { writeLevel } from '../../shared/formats/writeLevel'
import type { Level } from '../../shared/level/level'
import { asGame } from '../../shared/play/session/gameLevels'
import { nodeHost } from '../cli/nodeHost'
import { keepVersion } from '../cli/writeExport'
import { inTurn } from '../files/inTurn'
import { saveFile } from '../files/saveFile'
import type { Saved } from './api'
import type { Checked } from './checking'
import type { Holder } from './holder'
import { changedOnDisk, hasNoFile, refuseLosses } from './output'
import { refuseUnknownType, TypeRenames } from './TypeRenames'

interface LevelFile {
  readonly path: string
  readonly format: FormatId
  readonly stamp: string
}

export class LoneLevel implements Holder {
  level: Level
  #saved: Level
  #file: LevelFile | undefined
  readonly #renames = new TypeRenames()
  readonly checked: Checked = {
    game: () => asGame(this.level),
    replace: (_, level) => void (this.level = level),
  }

  constructor(level: Level, file?: LevelFile) {
    this.level = this.#saved = level
    this.#file = file
  }

  get path(): string | undefined {
    return this.#file?.path
  }

  sourceFiles(): string[] {
    return this.#file ? [this.#file.path] : []
  }

  renameType(from: string, to: string): void {
    refuseUnknownType([this.level], from)
    this.level = renameObjectType(this.level, from, to)
    this.#renames.note([this.level], from, to)
  }

  async forGames(): Promise<Level> {
    return this.level
  }

  saveInPlace(): Promise<Saved> {
    return inTurn(`script:${this.path}`, () => this.#save())
  }

  async #save(): Promise<Saved> {
    const [level, file] = [this.level, this.#file]
    if (!file) throw hasNoFile()
    if (level === this.#saved) return { losses: [] }
    const { path, format } = file
    const renamed = await this.#renames.prepare()
    const { content, companions, losses } = await writeLevel(level, { path, format }, nodeHost)
    refuseLosses(path, losses)
    const { saved, stamp, changedTileset } = await saveFile({
      path,
      content,
      companions: [...companions, ...renamed.companions],
      tilesets: renamed.tilesets,
      expected: file.stamp,
      keepReplaced: keepVersion,
    })
    if (!saved) throw changedOnDisk(changedTileset ?? path)
    renamed.onSaved()
    this.#file = { ...file, stamp }
    this.#saved = level
    return { losses }
  }
}
