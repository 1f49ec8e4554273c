import { expect, test } from 'vitest'
import { createCollection } from './collections'
import { image, sheetOf } from './testing/fixtures'
import { withAnimation, withProbability, withRole } from './updateTiles'

test('a role is set on many tiles at once, and setting it again changes nothing', () => {
  const tileset = withRole(sheetOf(2, 2), [0, 3], 'wall')
  expect(tileset.tiles).toEqual({ 0: { role: 'wall', properties: [] }, 3: { role: 'wall', properties: [] } })
  expect(withRole(tileset, [3], 'wall')).toBe(tileset)
})

test('a sheet forgets a tile that is back at its defaults', () => {
  const set = withAnimation(withProbability(withRole(sheetOf(2, 2), [1], 'coin'), [1], 0), 1, [
    { tileId: 0, milliseconds: 80 },
  ])
  expect(set.tiles[1]).toMatchObject({ role: 'coin', probability: 0, animation: [{ tileId: 0 }] })
  expect(withAnimation(withProbability(withRole(set, [1], undefined), [1], 1), 1, []).tiles).toEqual({})
})

test('a collection gains no tile that has no image', () => {
  expect(Object.keys(withRole(createCollection('c', [image('/a.png')]), [0, 4], 'prop').tiles)).toEqual(['0'])
})

test('impossible numbers are refused', () => {
  expect(() => withProbability(sheetOf(1, 1), [0], -1)).toThrow('0 or more')
  expect(() => withProbability(sheetOf(1, 1), [0], NaN)).toThrow('0 or more')
  expect(() => withAnimation(sheetOf(1, 1), 0, [{ tileId: 0, milliseconds: 0.5 }])).toThrow('whole number')
})
