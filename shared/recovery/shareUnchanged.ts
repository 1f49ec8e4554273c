import { sameCells, type CellGrid } from '../level/cellGrid'
import { gridsById } from '../level/gridsById'
import { mapLayers } from '../level/layerTree'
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
  const grids = gridsById(old)
  return {
    ...fresh,
    layout: diff(old.layout, fresh.layout) ? fresh.layout : old.layout,
    tilesets: diff(old.tilesets, fresh.tilesets) ? fresh.tilesets : old.tilesets,
    layers: mapLayers(fresh.layers, (layer) =>
      layer.type === 'tiles' ? { ...layer, cells: shareChunks(grids.get(layer.id), layer.cells) } : layer,
    ),
  }
}
