import { encode } from '@msgpack/msgpack'
import { emptyGrid } from '../level/cellGrid'
import { gridsOf, type Grids } from '../level/grids'
import { layersOfType } from '../level/layerTree'
import type { Level } from '../level/level'
import { agreeOn } from '../level/levelKeys'
import { packedBatches } from './chunkBatch'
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

  constructor(store: LogStore, log: string, level: Level) {
    const { width, height, tilesets } = level
    const layers = layersOfType(level, 'tiles').map(({ layer: { id, name } }) => ({ id, name }))
    this.note = { log, width, height, layers, slots: tilesets.map(({ slot }) => slot) }
    this.grids = gridsOf(level)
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
  }

  /** After a failure, the next call tries the same batch. */
  async writeMore(): Promise<void> {
    const { log } = this.note
    if (!this.#records) {
      await this.#store.snapshot(log, { name: '', path: null }, encode({ version: RECOVERY_VERSION }))
      this.#records = recordsOf(this.grids)
    }
    this.#unwritten ??= this.#records.next().value
    if (!(await this.#store.append(log, encode(this.#unwritten)))) return this.startAgain()
    this.isWhole = this.#unwritten === null
    this.#unwritten = undefined
  }
}
