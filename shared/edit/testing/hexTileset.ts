import { wangLayoutsFor, withWangLayout } from '../tilesets/wangLayouts'
import { addWangSet, updateWangSet } from '../tilesets/wangSets'
import { sheetTileset } from './editing'

/** A sheet of 8 × 8 tiles with one whole terrain for hexagons. */
export function hexTileset(type) {
  const tileset = addWangSet(sheetTileset(2, 'roads', 8, 8), 'Roads', type)
  const [layout] = wangLayoutsFor(type)
  return updateWangSet(tileset, 0, (set) =>
    withWangLayout(set, tileset.sheet, layout, { x: 0, y: 0 }, { inside: 1, outside: 0 }),
  )
}
