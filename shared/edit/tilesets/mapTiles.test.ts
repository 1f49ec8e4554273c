import { expect, test } from 'vitest'
import { builtInCell } from '../../level/builtInTiles'
import { CHUNK_SIZE, emptyGrid, getCell } from '../../level/cellGrid'
import { createLevel } from '../../level/createLevel'
import { GridWriter } from '../../level/GridWriter'
import { mapCells, mapTiles } from './mapTiles'

const SIZE = { width: 2 * CHUNK_SIZE, height: 2 }

function gridWith(first: number, second: number) {
  const writer = new GridWriter(emptyGrid(SIZE))
  writer.set(0, 0, first)
  writer.set(CHUNK_SIZE, 0, second)
  return writer.finish()
}

test('empty cells stay empty, and a chunk in which nothing changes is shared', () => {
  const grid = gridWith(5, 7)
  const mapped = mapCells(grid, (cell) => (cell === 7 ? cell : 9))
  expect([getCell(mapped, 0, 0), getCell(mapped, 1, 0)]).toEqual([9, 0])
  expect(mapped.bands[0]![1]).toBe(grid.bands[0]![1])
})

test('the cliffs’ tile is a tile, and a height is not', () => {
  const level = { ...createLevel(SIZE), heights: gridWith(2, 3), cliffTile: builtInCell('wall') }
  const mapped = mapTiles(level, (cell) => cell && builtInCell('grass'))
  expect(mapped.cliffTile).toBe(builtInCell('grass'))
  expect(mapped.heights).toBe(level.heights)
})
