import { expect, test } from 'vitest'
import { sheetOf } from './testing/fixtures'
import {
  addWangColor,
  addWangSet,
  NO_WANG_ID,
  removeWangColor,
  tileOfWangColor,
  updateWangColor,
  withWangId,
  withWangMark,
  withWangType,
} from './wangSets'

const newSet = (type) => addWangSet(sheetOf(4, 4), 'Ground', type).wangSets[0]

test('a mark goes only where the set’s type has a place, and the last one takes the tile with it', () => {
  const set = newSet('edge')
  expect(withWangMark(set, 3, 1, 1)).toBe(set)
  const marked = withWangMark(set, 3, 2, 1)
  expect(marked.wangIds).toEqual({ 3: [0, 0, 1, 0, 0, 0, 0, 0] })
  expect(withWangMark(marked, 3, 2, 0).wangIds).toEqual({})
})

test('removing a terrain clears its marks and renumbers the later ones', () => {
  let set = addWangColor(addWangColor(newSet('corner')))
  set = withWangId(withWangId(set, 0, [0, 1, 0, 2, 0, 3, 0, 3]), 1, [0, 2, 0, 2, 0, 2, 0, 2])
  const after = removeWangColor(set, 2)
  expect(after.colors.map(({ name }) => name)).toEqual(['Terrain 1', 'Terrain 3'])
  expect(after.wangIds).toEqual({ 0: [0, 1, 0, 0, 0, 2, 0, 2] })
  expect(new Set(addWangColor(after).colors.map(({ color }) => color)).size).toBe(3)
})

test('a change of type drops the marks that it has no place for, and keeps the lone tile', () => {
  const set = withWangId(withWangId(newSet('mixed'), 0, [1, 1, 1, 0, 0, 0, 0, 0]), 1, NO_WANG_ID)
  expect(withWangType(set, 'edge').wangIds).toEqual({ 0: [1, 0, 1, 0, 0, 0, 0, 0], 1: NO_WANG_ID })
})

test('a terrain is shown by its fullest tile until one is chosen', () => {
  const set = withWangId(withWangMark(newSet('edge'), 0, 0, 1), 7, [1, 0, 1, 0, 1, 0, 1, 0])
  expect(tileOfWangColor(newSet('edge'), 1)).toBe(-1)
  expect(tileOfWangColor(set, 1)).toBe(7)
  expect(tileOfWangColor(updateWangColor(set, 1, { tileId: 2 }), 1)).toBe(2)
})
