import { encode } from '@msgpack/msgpack'
import { emptyGrid } from '../level/cellGrid'
import { gridsOf, type Grids } from '../level/grids'
import { layersOfType } from '../level/layerTree'
import type { Level } from '../level/level'
import { agreeOn } from '../level/levelKeys'
import { defined } from '../plainValues'
import { countChangedChunks } from './change'
import { originalBatches, packedBatches } from './chunkBatch'
import { RECOVERY_VERSION, type BaseNote, type BaseRecord, type LogStore } from './logFormat'

function* recordsOf(grids: Grids): Generator<BaseRecord, null> {
  for (const [layerId, grid] of grids) {
    for (const batch of packedBatches(emptyGrid(grid), grid)) yield { layerId, batch }
  }
  return null
}

/** Copies a large level's saved cells into a log of their own, a batch at a time. */
export class BaseWriter {
  readonly note: BaseNote
  readonly grids: Grids
  isWhole = false
  readonly #store: LogStore
  readonly #level: Level
  #records: Iterator<BaseRecord, null> | undefined
  #unwritten: BaseRecord | undefined
  /** The grids whose edited chunks have had their saved cells copied. */
  #edited: Grids

  constructor(store: LogStore, log: string, level: Level) {
    const { width, height, tilesets } = level
    const layers = layersOfType(level, 'tiles').map(({ layer: { id, name, grid } }) =>
      defined({ id, name, grid }),
    )
    this.note = { log, width, height, layers, slots: tilesets.map(({ slot }) => slot) }
    this.#edited = this.grids = gridsOf(level)
    this.#store = store
    this.#level = level
  }

  isOf(level: Level): boolean {
    const own = this.#level
    return level.layers === own.layers && level.tilesets === own.tilesets && agreeOn('grid', level, own)
  }

  startAgain(): void {
    this.isWhole = false
    this.#records = this.#unwritten = undefined
    this.#edited = this.grids
  }

  /**
   * Copies the saved cells of the chunks that `level` has edited, ahead of the rest. Without them, a change to the
   * file in those chunks would pass for the saved version, and merging would take it back.
   */
  async writeEdited(level: Level, mostChunks: number): Promise<void> {
    const edited = gridsOf(level)
    if (this.isWhole || countChangedChunks(this.#edited, edited) > mostChunks) return
    for (const [layerId, saved] of this.grids) {
      const [before, after] = [this.#edited.get(layerId) ?? saved, edited.get(layerId)]
      if (after?.width !== saved.width || after.height !== saved.height) continue
      for (const batch of originalBatches(saved, before, after)) {
        await this.#begin()
        if (!(await this.#store.append(this.note.log, encode({ layerId, batch })))) return this.startAgain()
      }
    }
    this.#edited = edited
  }

  /** After a failure, the next call tries the same batch. */
  async writeMore(): Promise<void> {
    const records = await this.#begin()
    this.#unwritten ??= records.next().value
    if (!(await this.#store.append(this.note.log, encode(this.#unwritten)))) return this.startAgain()
    this.isWhole = this.#unwritten === null
    this.#unwritten = undefined
  }

  async #begin(): Promise<Iterator<BaseRecord, null>> {
    if (!this.#records)
      await this.#store.snapshot(
        this.note.log,
        { name: '', path: null },
        encode({ version: RECOVERY_VERSION }),
      )
    return (this.#records ??= recordsOf(this.grids))
  }
}
