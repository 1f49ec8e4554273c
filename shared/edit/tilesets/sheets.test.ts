import { expect, test } from 'vitest'
import { makeCell, tileIdOf } from '../../level/cell'
import { tileIndexOf, tileSource } from '../../level/sheetIds'
import { tilesetOf } from '../../level/tileRoles'
import { withArtShape } from './guessGround'
import { createSheetTileset, withColorKey, withSheetFile, withSlicing } from './sheets'
import { cellsOf, image, levelWith, sheetOf, SLICING } from './testing/fixtures'
import { updateTiles, withRole } from './updateTiles'
import { updateTileset } from './updateTileset'

test('widening a sheet keeps every cell’s art and every tile’s property', () => {
  const properties = [{ name: 'slippery', type: 'bool', value: true }]
  const first = updateTiles(sheetOf(2, 2), [2], (tile) => ({ ...tile, properties }))
  const before = levelWith([first, sheetOf(2, 2, '/art/other.png')], [makeCell(2, 2), makeCell(3, 0)])
  const after = updateTileset(before, 2, (tileset) => withSheetFile(tileset, image('/art/sheet.png', 48, 32)))

  const art = cellsOf(after).map((cell) => tileSource(tilesetOf(after, cell), tileIdOf(cell)))
  expect(art).toMatchObject([
    { image: { path: '/art/sheet.png', width: 48 }, crop: { x: 0, y: 16 } },
    { image: { path: '/art/other.png' }, crop: { x: 0, y: 0 } },
  ])
  expect(after.tilesets[1].tiles[2].properties).toEqual(properties)
  expect(tileIndexOf(after.tilesets[1], 2)).toBe(3)
})

test('cutting a sheet again leaves each tile in its column and row, and can be taken back', () => {
  const tileset = withRole(sheetOf(4, 4), [5], 'wall')
  const finer = withSlicing(tileset, { tileWidth: 8, tileHeight: 8, margin: 1, spacing: 2 })
  expect(finer.sheet).toMatchObject({ columns: 6, rows: 6 })
  expect(tileSource(finer, 5).crop).toEqual({ x: 11, y: 11, width: 8, height: 8 })
  const back = withSlicing(finer, SLICING)
  expect(tileSource(back, 5)).toEqual(tileSource(tileset, 5))
  expect(back.tiles[5].role).toBe('wall')
  expect(withSlicing(tileset, SLICING)).toBe(tileset)
})

test.each([
  [{ tileWidth: 0 }, 64, 'at least 1 a side'],
  [{ tileHeight: 1.5 }, 64, 'whole number'],
  [{ margin: -1 }, 64, '0 or more'],
  [{ tileWidth: 65 }, 64, 'no tile of 65 × 16 px fits'],
  [{ tileWidth: 1, tileHeight: 1 }, 513, '263,169 tiles are over the limit of 262,144'],
  [{ tileWidth: 512, tileHeight: 512 }, 16_385, 'over the limit of 16,384 px'],
])('%o of a %i px image is refused', (slicing, side, cause) => {
  expect(() => createSheetTileset('a', image('/a.png', side, side), { ...SLICING, ...slicing })).toThrow(
    cause,
  )
})

test('the colour key outlasts a change of image, and can be cleared', () => {
  const keyed = withSheetFile(withColorKey(sheetOf(1, 1), '#FF00FF'), image('/b.png'))
  expect(keyed.sheet.image).toStrictEqual({ ...image('/b.png'), colorKey: '#ff00ff' })
  expect(withColorKey(keyed, undefined).sheet.image).toStrictEqual(image('/b.png'))
})

test('isometric art gets a 2:1 footprint, which square art drops', () => {
  const isometric = withArtShape(sheetOf(1, 1), 'isometric')
  expect(isometric.footprint).toEqual({ width: 16, height: 8 })
  expect(withArtShape(isometric, 'square')).toStrictEqual(sheetOf(1, 1))
})
