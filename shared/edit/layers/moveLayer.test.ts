import fc from 'fast-check'
import { expect, test } from 'vitest'
import { allLayers } from '../../level/layerTree'
import { placeAbove, placeAtTop, placeBelow } from './layerPlace'
import { moveLayer, nextPlace } from './moveLayer'
import { idOf, levelFromOutline, outlineOf } from './testing/layerOutline'

const level = levelFromOutline(['a', { g: ['b', { h: [] }] }, 'c'])
const step = (from, id, direction) => moveLayer(from, id, nextPlace(from, id, direction))

test('raising walks through each group and out at the top, and lowering retraces it', () => {
  const id = idOf(level, 'a')
  const path = [level]
  while (nextPlace(path.at(-1), id, 1)) path.push(step(path.at(-1), id, 1))
  expect(path.slice(1).map(outlineOf)).toEqual([
    [{ g: ['a', 'b', { h: [] }] }, 'c'],
    [{ g: ['b', 'a', { h: [] }] }, 'c'],
    [{ g: ['b', { h: ['a'] }] }, 'c'],
    [{ g: ['b', { h: [] }, 'a'] }, 'c'],
    [{ g: ['b', { h: [] }] }, 'a', 'c'],
    [{ g: ['b', { h: [] }] }, 'c', 'a'],
  ])
  expect(path.slice(1).map((later) => step(later, id, -1))).toEqual(path.slice(0, -1))
})

test('a move to where a layer is, or of a group into itself, changes nothing', () => {
  const [g, h] = [idOf(level, 'g'), idOf(level, 'h')]
  for (const place of [
    placeAbove(level, g),
    placeBelow(level, g),
    placeAtTop(level, g),
    placeAtTop(level, h),
  ]) {
    expect(moveLayer(level, g, place)).toBe(level)
  }
})

test('no run of moves loses or doubles a layer', () => {
  const id = fc.integer({ min: 1, max: 5 })
  fc.assert(
    fc.property(fc.array(fc.tuple(id, fc.constantFrom(placeAbove, placeBelow), id)), (moves) => {
      const moved = moves.reduce((now, [from, place, to]) => moveLayer(now, from, place(now, to)), level)
      expect(
        allLayers(moved)
          .map(({ layer }) => layer.id)
          .sort((a, b) => a - b),
      ).toEqual([1, 2, 3, 4, 5])
    }),
  )
})
