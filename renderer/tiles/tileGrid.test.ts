import { expect, test } from 'vitest'
import { withSheetFile } from '../../shared/edit/tilesets/sheets'
import { image, sheetOf } from '../../shared/edit/tilesets/testing/fixtures'
import { fittingTileWidth, tileGrid, tilesBetween, wholeTileWidth } from './tileGrid'

test('a block of a widened sheet is taken as it looks, whichever way it is dragged', () => {
  const grid = tileGrid(withSheetFile(sheetOf(2, 2), image('/a.png', 48, 32)), 16, 500)
  expect(tilesBetween(grid, { x: 2, y: 1 }, { x: 1, y: 0 })).toEqual([
    [1, 4],
    [3, 5],
  ])
  expect(grid.placeOf(6)).toBeNull()
})

test('a collection wraps to the width, closing the gaps between its ids', () => {
  const grid = tileGrid({ ...sheetOf(1, 1), sheet: null, tiles: { 0: {}, 7: {}, 9: {} } }, 40, 100)
  expect(tilesBetween(grid, { x: 0, y: 0 }, { x: 1, y: 1 })).toEqual([
    [0, 7],
    [9, null],
  ])
  expect(grid.placeOf(9)).toEqual({ x: 0, y: 1 })
})

test('a sheet shrinks a little to be seen whole, and further only when asked', () => {
  expect(fittingTileWidth(sheetOf(24, 2), 324, 48)).toBe(12)
  expect(fittingTileWidth(sheetOf(54, 2), 324, 48)).toBe(16)
  expect(wholeTileWidth(sheetOf(54, 2), 324, 48)).toBe(5)
})
