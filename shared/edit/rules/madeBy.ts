import type { Job } from '../../job'
import { CHUNK_AREA, CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE, getCell } from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import type { TileLayer } from '../../level/layer'
import type { Level } from '../../level/level'
import { ruleSetOf, rulesOf, type Rule } from '../../level/rules'
import { tilesIn } from '../../level/stacks'
import { gridFromChunks } from '../cells/buildGrid'
import { chunkAt, chunkFromBits, type Mask } from '../cells/mask'

/** The cells at which any of these rules made a tile. */
export function cellsMadeBy(level: Level, { cells }: TileLayer, ruleIds: readonly number[]): Job<Mask> {
  const wanted = new Set(ruleIds)
  const isMade = [false, ...(level.stacks ?? []).map((stack) => stack.some(({ rule }) => wanted.has(rule)))]
  return gridFromChunks(cells, (left, top) => {
    const chunk = chunkAt(cells, left, top)
    if (!chunk) return null
    const bits = new Int32Array(CHUNK_SIZE)
    for (let i = 0; i < CHUNK_AREA; i++)
      if (isMade[chunk[i]!]) bits[i >> CHUNK_SHIFT]! |= 1 << (i & CHUNK_MASK)
    return chunkFromBits(bits)
  })
}

/** The rules that made tiles at a cell, the topmost first. */
export function rulesAt(level: Level, layer: TileLayer, { x, y }: Point): Rule[] {
  const set = ruleSetOf(level, layer)
  const made = new Set(tilesIn(level, getCell(layer.cells, x, y)).map(({ rule }) => rule))
  return set ? rulesOf(set).filter(({ id }) => made.has(id)) : []
}
