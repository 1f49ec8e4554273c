import { BLOB_MASKS } from '../../level/blobTiles'
import { getCell } from '../../level/cellGrid'
import { wangTilesOf } from '../terrain/WangTiles'
import { FLOOR, gridOf, paintBox, sheetTileset } from './editing'

export const BLOB = BLOB_MASKS.map((mask) => Array.from({ length: 8 }, (_, bit) => (mask >> bit) & 1))
/** The 16 ways to give two colours to the edges (first place 0) or the corners (1). */
export const sixteen = (first, inside, outside) =>
  Array.from({ length: 16 }, (_, bits) =>
    Array.from({ length: 8 }, (__, place) =>
      place % 2 !== first ? 0 : (bits >> (place >> 1)) & 1 ? inside : outside,
    ),
  )

export function terrainSet(type, wangIds, tiles = {}) {
  const colors = Array.from({ length: Math.max(...wangIds.flat()) }, () => ({
    probability: 1,
    tileId: -1,
    properties: [],
  }))
  const tileset = sheetTileset(2, 'land', 16, 16, {
    tiles,
    wangSets: [{ type, colors, wangIds: { ...wangIds }, properties: [] }],
  })
  const paint = (level, colour, rect) =>
    paintBox(level, { kind: 'terrain', tilesets: [tileset], wangSetIndex: 0, colour }, rect)
  const idAt = (level, x, y, layer = FLOOR) =>
    wangTilesOf(tileset)[0].wangIdOf(getCell(gridOf(level, layer), x, y))
  return { tileset, paint, idAt }
}
