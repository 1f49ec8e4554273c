import { expect, test } from 'vitest'
import { blobIndexOf, JOIN_STEPS } from '../../level/blobTiles'
import { BUILT_IN_SLOT, BUILT_IN_TILESET, MATERIALS } from '../../level/builtInTiles'
import { dice } from '../rules/chance'
import { rulesFromTiles, sheetLayoutsFor, tilesOfLayout, tilesOfTerrain } from './rulesFromSheet'
import { cellsOf, dressed, valued } from './testing/dressed'

const WALL = { kind: 'value', value: 1 }
const { sheet } = BUILT_IN_TILESET

function fromLayout(level, name, corner = { x: 0, y: 0 }) {
  const layout = sheetLayoutsFor(level).find((each) => each.name.startsWith(name))
  return dressed(level, rulesFromTiles(level, WALL, 0, tilesOfLayout(BUILT_IN_SLOT, sheet, layout, corner)))
}

test('a terrain of 47 shapes gives each cell the shape that its neighbours call for', () => {
  const cave = (x, y) => (dice(1, x, y, 100) < 65 ? 1 : 0)
  const level = valued(cave)
  const tiles = tilesOfTerrain(BUILT_IN_SLOT, BUILT_IN_TILESET.wangSets[0], 1)
  const joins = (x, y) => x < 0 || y < 0 || x > 23 || y > 23 || cave(x, y) === 1
  const shapeAt = (x, y) =>
    blobIndexOf(JOIN_STEPS.reduce((mask, [dx, dy], bit) => mask | (joins(x + dx, y + dy) << bit), 0))
  expect(dressed(level, rulesFromTiles(level, WALL, 1, tiles))).toEqual(
    cellsOf(level).map(([x, y]) => (cave(x, y) ? [MATERIALS.wall.tileId + shapeAt(x, y)] : [])),
  )
})

test('a box dresses a block as it lies on the sheet, and leaves no thin wall bare', () => {
  const level = valued((x, y) => Number((x < 3 && y < 3) || (x === 4 && y !== 3)), { width: 5, height: 5 })
  const made = fromLayout(level, 'Box, 3', { x: 2, y: 1 })
  expect([0, 5, 10].map((row) => made.slice(row, row + 3).flat())).toEqual([
    [18, 19, 20],
    [34, 35, 36],
    [50, 51, 52],
  ])
  expect(made.flat()).toHaveLength(13)
})

test('a hole in a block takes the inner corners', () => {
  const made = fromLayout(
    valued((x, y) => Number(x !== 2 || y !== 2), { width: 5, height: 5 }),
    'Box and hole',
  )
  expect([6, 8, 16, 18].flatMap((index) => made[index])).toEqual([3, 4, 19, 20])
})

test.each([
  ['a hex board', { neighbours: 6 }, [2, 1], [2, 16]],
  [
    'rows of hexagons',
    { layout: { kind: 'hexagonal', staggerAxis: 'y', staggerIndex: 'odd', sideLength: 16 } },
    [2, 1],
    [2, 16],
  ],
  [
    'columns of hexagons',
    { layout: { kind: 'hexagonal', staggerAxis: 'x', staggerIndex: 'odd', sideLength: 16 } },
    [1, 2],
    [8, 1],
  ],
])('two neighbours on %s join by their facing sides', (_, settings, [otherX, otherY], tiles) => {
  const isWall = (x, y) => (x === 1 && y === 1) || (x === otherX && y === otherY)
  const level = { ...valued((x, y) => Number(isWall(x, y)), { width: 4, height: 4 }), ...settings }
  expect(fromLayout(level, 'Counted, 16').flat()).toEqual(tiles)
})

test('a layout that would run off the sheet is refused', () => {
  expect(() =>
    fromLayout(
      valued(() => 1),
      'Box, 3',
      { x: 14, y: 0 },
    ),
  ).toThrow('3 × 3')
})
