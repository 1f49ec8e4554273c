import { expect, test } from 'vitest'
import { builtInCell } from '../../level/builtInTiles'
import { objectCovers } from '../../level/cellRoles'
import { cellAtPixel } from '../../level/stagger'
import { newTileObject } from './newObjects'
import { CELL_CENTRE, snapPixel } from './snapPixel'
import { levelOf } from './testing/fixtures'

const STAGGER = { staggerAxis: 'y', staggerIndex: 'odd' }

test.each([
  [0, undefined, { x: 41, y: -3 }],
  [1, undefined, { x: 32, y: 0 }],
  [1, CELL_CENTRE, { x: 48, y: -16 }],
  [4, undefined, { x: 40, y: 0 }],
])('with %d steps a cell, within %j', (steps, within, expected) => {
  expect(snapPixel(levelOf([]), { x: 41.3, y: -2.6 }, steps, within)).toEqual(expected)
})

test.each([
  { kind: 'orthogonal' },
  { kind: 'staggered', ...STAGGER },
  { kind: 'hexagonal', sideLength: 16, ...STAGGER },
])('a snapped point or tile is on the cell that was clicked: $kind', (layout) => {
  const level = levelOf([], { layout })
  for (let step = 0; step < 40; step++) {
    const pixel = { x: 40.3 + step * 7, y: 40.1 + step * 2 }
    const cell = cellAtPixel(level, pixel)
    expect(cellAtPixel(level, snapPixel(level, pixel, 1, CELL_CENTRE))).toEqual(cell)
    const coin = newTileObject(level, builtInCell('coin'), pixel, 1)
    expect(objectCovers(levelOf([coin], { layout }))).toEqual([{ role: 'coin', cells: [cell] }])
  }
})

test('on an isometric map a tile stands on the bottom corner of the cell that was clicked', () => {
  const level = levelOf([], { layout: { kind: 'isometric' }, tileWidth: 64 })
  expect(newTileObject(level, builtInCell('coin'), { x: 70, y: 40 }, 1)).toMatchObject({ x: 96, y: 64 })
})
