import { expect, test } from 'vitest'
import { sheetOf } from './testing/fixtures'
import { WANG_LAYOUTS, withWangLayout } from './wangLayouts'
import { missingPatterns, usualNeighbour } from './wangPatterns'
import { addWangColor, addWangSet, withWangId } from './wangSets'

const tileset = sheetOf(14, 8)
const ALONE = { inside: 1, outside: 0 }
const newSet = (type) => addWangColor(addWangSet(tileset, 'Ground', type).wangSets[0])
const named = (name) => WANG_LAYOUTS.find((layout) => layout.name === name)
const fill = (name, pair = ALONE, corner = { x: 2, y: 1 }, set = newSet(named(name).type)) =>
  withWangLayout(set, tileset.sheet, named(name), corner, pair)

test.each([
  ['Blob, 7 × 7', 47],
  ['Blob, 12 × 4', 47],
  ['Edges, 4 × 4', 16],
  ['Edges, block first', 16],
  ['Corners, 4 × 4', 15],
])('%s gives each of its %i patterns one tile', (name, count) => {
  expect(missingPatterns(newSet(named(name).type), ALONE)).toHaveLength(count)
  expect(Object.keys(fill(name).wangIds)).toHaveLength(count)
  expect(missingPatterns(fill(name), ALONE)).toEqual([])
})

// Each layout but the 12 × 4 blob is drawn as one picture, so a slip in its table shows as a seam.
test.each(WANG_LAYOUTS.filter(({ name }) => name !== 'Blob, 12 × 4'))(
  'the tiles of $name join their neighbours',
  ({ masks }) => {
    const bits = (mask, places) => places.map((place) => (mask >> place) & 1)
    masks.forEach((row, y) =>
      row.forEach((mask, x) => {
        if (x > 0) expect(bits(mask, [7, 6, 5])).toEqual(bits(row[x - 1], [1, 2, 3]))
        if (y > 0) expect(bits(mask, [7, 0, 1])).toEqual(bits(masks[y - 1][x], [5, 4, 3]))
      }),
    )
  },
)

test('a layout starts at the chosen tile, and may lay one terrain over another', () => {
  const set = fill('Corners, 4 × 4', { inside: 2, outside: 1 })
  expect(set.wangIds[16]).toEqual([0, 1, 0, 1, 0, 2, 0, 1])
  expect(Object.keys(set.wangIds)).toHaveLength(16)
  expect(usualNeighbour(set, 2)).toBe(1)
  expect(usualNeighbour(fill('Corners, 4 × 4'), 1)).toBe(0)
})

test('an island and a hole lack only the two diagonals', () => {
  const set = fill('Hole, 2 × 2', ALONE, { x: 6, y: 0 }, fill('Island, 3 × 3'))
  expect(missingPatterns(set, ALONE)).toEqual([
    [0, 1, 0, 0, 0, 1, 0, 0],
    [0, 0, 0, 1, 0, 0, 0, 1],
  ])
})

test('a tile taken out is reported missing', () => {
  const set = fill('Blob, 7 × 7')
  expect(missingPatterns(withWangId(set, 18, null), ALONE)).toEqual([set.wangIds[18]])
})

test('a layout that would run off the sheet is refused', () => {
  expect(() => fill('Blob, 12 × 4', ALONE, { x: 3, y: 0 })).toThrow('needs 12 × 4 tiles')
})
