import fc from 'fast-check'
import { expect, test } from 'vitest'
import { emptyGrid, forEachCell, getCell, readRow } from './cellGrid'
import { GridWriter } from './GridWriter'

const SIZE = { width: 70, height: 40 }
const writes = fc.array(fc.tuple(fc.nat(69), fc.nat(39), fc.constantFrom(0, 1, 0xf0040001)), {
  maxLength: 60,
})

function written(grid, list) {
  const writer = new GridWriter(grid)
  for (const [x, y, cell] of list) writer.set(x, y, cell)
  return writer.finish()
}

const flatten = (grid) => Array.from({ length: grid.height }, (_, y) => [...readRow(grid, y)]).flat()

test('a grid holds what a flat array would, and the grid before it is untouched', () => {
  fc.assert(
    fc.property(writes, writes, (first, second) => {
      const before = written(emptyGrid(SIZE), first)
      const expected = flatten(before)
      const after = written(before, second)
      expect(flatten(before).join()).toBe(expected.join())
      for (const [x, y, cell] of second) expected[y * SIZE.width + x] = cell
      expect(flatten(after).join()).toBe(expected.join())
    }),
  )
})

test('an edit shares every chunk but its own, and one that comes to nothing gives the same grid', () => {
  const grid = written(emptyGrid(SIZE), [
    [0, 0, 1],
    [40, 0, 2],
    [0, 35, 3],
  ])
  const edited = written(grid, [[1, 1, 9]])
  expect(edited.bands[0][1]).toBe(grid.bands[0][1])
  expect(edited.bands[1]).toBe(grid.bands[1])
  expect(
    written(grid, [
      [0, 0, 7],
      [0, 0, 1],
    ]),
  ).toBe(grid)
})

test('an emptied chunk is not stored, and nothing lies outside the grid', () => {
  expect(written(written(emptyGrid(SIZE), [[5, 5, 1]]), [[5, 5, 0]])).toEqual(emptyGrid(SIZE))
  const grid = written(emptyGrid(SIZE), [
    [70, 0, 1],
    [-1, 0, 1],
  ])
  expect([getCell(grid, 70, 0), getCell(grid, -1, 0)]).toEqual([0, 0])
})

test('the chunks of a bulk write stay apart, and an edit afterwards leaves them be', () => {
  const size = { width: 32 * 30, height: 32 * 10 }
  const marks = Array.from({ length: 300 }, (_, i) => [
    32 * (i % 30) + 31,
    32 * Math.floor(i / 30) + 31,
    i + 1,
  ])
  const grid = written(emptyGrid(size), marks)
  written(grid, [[959, 319, 7]])
  const found = []
  forEachCell(grid, (cell, x, y) => found.push([x, y, cell]))
  expect(found).toEqual(marks)
})

test('writing on after finish leaves the finished grid as it was', () => {
  const writer = new GridWriter(emptyGrid(SIZE))
  writer.set(1, 1, 5)
  const first = writer.finish()
  writer.set(1, 1, 6)
  expect([getCell(first, 1, 1), getCell(writer.finish(), 1, 1)]).toEqual([5, 6])
})
