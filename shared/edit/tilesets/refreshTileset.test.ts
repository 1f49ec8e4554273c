import { expect, test } from 'vitest'
import { tileSource } from '../../level/sheetIds'
import { refreshTileset } from './refreshTileset'
import { sheetOf } from './testing/fixtures'
import { withAnimation, withRole } from './updateTiles'
import { addWangSet, updateWangSet, withWangMark } from './wangSets'

test('a file of the same shape is taken as it is, in the level’s slot', () => {
  const fresh = withRole(sheetOf(2, 2), [3], 'wall')
  expect(refreshTileset({ ...sheetOf(2, 2), slot: 5 }, fresh)).toEqual({ ...fresh, slot: 5 })
})

test('a file whose sheet has widened is brought under the level’s ids', () => {
  // Column 0 of row 1 is tile 2 to the level, and tile 3 to the file.
  let fresh = withAnimation(withRole(sheetOf(3, 2), [3], 'wall'), 0, [{ tileId: 3, milliseconds: 50 }])
  fresh = updateWangSet(addWangSet(fresh, 'Paths', 'edge'), 0, (set) => withWangMark(set, 3, 0, 1))
  const tileset = refreshTileset(sheetOf(2, 2), fresh)
  expect(tileSource(tileset, 2).crop).toMatchObject({ x: 0, y: 16 })
  expect(tileset.tiles[2].role).toBe('wall')
  expect(tileset.tiles[0].animation).toEqual([{ tileId: 2, milliseconds: 50 }])
  expect(Object.keys(tileset.wangSets[0].wangIds)).toEqual(['2'])
  expect(refreshTileset(tileset, fresh)).toEqual(tileset)
})

test('a file whose image is of unknown size keeps the columns and rows that it states', () => {
  const stated = sheetOf(3, 2)
  const image = { ...stated.sheet.image, width: 0, height: 0 }
  const { sheet } = refreshTileset(sheetOf(2, 2), { ...stated, sheet: { ...stated.sheet, image } })
  expect(sheet).toMatchObject({ columns: 3, rows: 2 })
})
