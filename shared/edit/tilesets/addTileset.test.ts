import { expect, test } from 'vitest'
import { MAX_SLOT } from '../../level/cell'
import { addTileset, freeSlot } from './addTileset'
import { removeTileset } from './removeTiles'
import { levelWith, sheetOf } from './testing/fixtures'
import { updateTileset } from './updateTileset'

test('a tileset takes the first free slot from 2, even without the built-in one', () => {
  const level = levelWith([sheetOf(1, 1), sheetOf(1, 1)])
  expect(level.tilesets.map(({ slot }) => slot)).toEqual([1, 2, 3])
  expect(freeSlot(removeTileset(level, 2))).toBe(2)
  expect(freeSlot({ ...level, tilesets: [] })).toBe(2)
})

test('the last slot can be filled, and no more', () => {
  const full = levelWith(Array(MAX_SLOT - 1).fill(sheetOf(1, 1)))
  expect(full.tilesets.at(-1).slot).toBe(MAX_SLOT)
  expect(() => addTileset(full, sheetOf(1, 1))).toThrow('at most 1,022 tilesets')
})

test('one tileset file is added once', () => {
  const shared = { ...sheetOf(1, 1), file: '/art/cave.tsx' }
  expect(() => levelWith([shared, shared])).toThrow('/art/cave.tsx: this level already uses it')
})

test('the built-in tileset can’t be edited', () => {
  expect(() => updateTileset(levelWith([]), 1, (tileset) => ({ ...tileset }))).toThrow('built-in')
})

test('an edit that changes nothing gives the same level', () => {
  const level = levelWith([sheetOf(1, 1)])
  expect(updateTileset(level, 2, (tileset) => tileset)).toBe(level)
})
