import { sameCells, type CellGrid } from '../level/cellGrid'
import { gridsOf, mapGrids } from '../level/grids'
import type { Level } from '../level/level'
import { diff } from './patch'

function shareChunks(old: CellGrid | undefined, fresh: CellGrid): CellGrid {
  if (old?.width !== fresh.width || old.height !== fresh.height) return fresh
  const bands = fresh.bands.map((band, chunkY) => {
    const oldBand = old.bands[chunkY]!
    const shared = band.map((chunk, chunkX) => {
      const was = oldBand[chunkX]
      return chunk && was && sameCells(chunk, was) ? was : chunk
    })
    return shared.every((chunk, chunkX) => chunk === oldBand[chunkX]) ? oldBand : shared
  })
  return bands.every((band, chunkY) => band === old.bands[chunkY]) ? old : Object.freeze({ ...fresh, bands })
}

/** `fresh`, made of `old`'s parts where they are equal, so that a reload costs what an edit would. */
export function shareUnchanged(old: Level, fresh: Level): Level {
  const grids = gridsOf(old)
  return {
    ...mapGrids(fresh, (grid, id) => shareChunks(grids.get(id), grid)),
    ...(fresh.stacks && !diff(old.stacks, fresh.stacks) && { stacks: old.stacks }),
    ...(fresh.ruleSets && !diff(old.ruleSets, fresh.ruleSets) && { ruleSets: old.ruleSets }),
    layout: diff(old.layout, fresh.layout) ? fresh.layout : old.layout,
    tilesets: diff(old.tilesets, fresh.tilesets) ? fresh.tilesets : old.tilesets,
  }
}
