import { expect, test } from 'vitest'
import { sheetOf } from './testing/fixtures'
import { withWangLayout, WANG_LAYOUTS } from './wangLayouts'
import { loneTilesOf, marksOf, NO_WANG_ID } from './wangMarks'
import { missingPatterns } from './wangPatterns'
import {
  withLoneTile,
  addWangColor,
  addWangSet,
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

test('a change of type sets aside the marks that it has no place for, until it is changed back', () => {
  let set = withWangId(withWangId(newSet('mixed'), 0, [1, 1, 1, 0, 0, 0, 0, 0]), 1, NO_WANG_ID)
  set = withWangId(set, 2, [0, 1, 0, 0, 0, 0, 0, 0])
  const edges = withWangType(set, 'edge')
  expect(Object.fromEntries(marksOf(edges))).toEqual({ 0: [1, 0, 1, 0, 0, 0, 0, 0], 1: NO_WANG_ID })
  expect(withWangType(edges, 'mixed')).toEqual(set)
})

const onNothing = (inside) => ({ inside, outside: 0 })
const laidOut = (set, layout, x, y, color) =>
  withWangLayout(set, sheetOf(24, 14).sheet, layout, { x, y }, onNothing(color))

test.each(WANG_LAYOUTS.filter(({ type }) => type !== 'corner'))(
  'two terrains laid out as $name each have their lone tile, recorded or not',
  (layout) => {
    const lone = layout.masks.flatMap((row, y) => (row.includes(0) ? [y * 24 + row.indexOf(0)] : []))[0]
    for (const [x, y] of [
      [layout.masks[0].length, 0],
      [0, layout.masks.length],
    ]) {
      const first = addWangColor(laidOut(newSet(layout.type), layout, x, y, 1))
      expect(missingPatterns(first, onNothing(2))).toContainEqual(NO_WANG_ID)
      const set = laidOut(first, layout, 0, 0, 2)
      const owners = { [lone]: 2, [lone + y * 24 + x]: 1 }
      expect(Object.fromEntries(loneTilesOf(set))).toEqual(owners)
      expect(Object.fromEntries(loneTilesOf({ ...set, colors: first.colors }))).toEqual(owners)
      expect(removeWangColor(set, 2).wangIds).toEqual(first.wangIds)
    }
  },
)

test('a lone tile may lie anywhere, and be handed to another terrain', () => {
  let set = withWangMark(withWangMark(addWangColor(newSet('mixed')), 1, 0, 1), 5, 0, 2)
  set = withLoneTile(withLoneTile(set, 0, 2), 6, 1)
  expect(Object.fromEntries(loneTilesOf(set))).toEqual({ 0: 2, 6: 1 })
  expect(loneTilesOf(withLoneTile(withWangId(set, 6, null), 0, 1)).get(0)).toBe(1)
})

test('a terrain is shown by its fullest tile until one is chosen', () => {
  const set = withWangId(withWangMark(newSet('edge'), 0, 0, 1), 7, [1, 0, 1, 0, 1, 0, 1, 0])
  expect(tileOfWangColor(newSet('edge'), 1)).toBe(-1)
  expect(tileOfWangColor(set, 1)).toBe(7)
  expect(tileOfWangColor(updateWangColor(set, 1, { tileId: 2 }), 1)).toBe(2)
})
