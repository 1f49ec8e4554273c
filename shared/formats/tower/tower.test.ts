import fc from 'fast-check'
import { expect, test } from 'vitest'
import { insertLines } from '../../edit/levels/reshape'
import { finishJob } from '../../job'
import { builtInCell } from '../../level/builtInTiles'
import { getCell } from '../../level/cellGrid'
import { GridWriter } from '../../level/GridWriter'
import { withCells } from '../../level/layerTree'
import { roleOfTile } from '../../level/tileRoles'
import { levelFromRows } from '../../testing/levelFromRows'
import { readFrom, writeAs } from '../testing/memoryHost'

const SPIRE = `{
\t"name":  "spire", "wind": 1.50,
\t"color": { "wall": "#70482C", "platform": "#ccc", "stroke": "black" },
\t"map": [ "o",
\t\t" H? past",
\t\t"",
\t\t"X0 3" ],
\t"__proto__": { "map": [] }
}
`
const open = async (text) => (await readFrom(text)).level
const textOf = async (level) => (await writeAs(level, 'tower')).text

function withWall(level, x, y) {
  const writer = new GridWriter(level.layers[1].cells)
  writer.set(x, y, builtInCell('wall'))
  return withCells(level, 2, writer.finish())
}

test('any file comes back byte for byte, even by way of .belfry', () => {
  const row = (minLength) =>
    fc.string({ unit: fc.constantFrom(...'XHo0123   ?7é"\\'.split(''), '🌲'), minLength })
  const extra = fc.dictionary(
    fc.constantFrom('name', 'color', 'format', 'layers', '3'),
    fc.jsonValue({ maxDepth: 2 }),
  )
  return fc.assert(
    fc.asyncProperty(
      fc.array(row(0)),
      row(1),
      extra,
      fc.constantFrom('', '  ', '\t'),
      async (rows, bottom, keys, indent) => {
        const text = `${JSON.stringify({ ...keys, map: [...rows, bottom] }, null, indent)}\n`
        const level = await open((await writeAs(await open(text), 'belfry')).text)
        expect(await writeAs(level, 'tower')).toMatchObject({ text, losses: [] })
      },
    ),
  )
})

test('a tower is as wide as its bottom row, wraps, and labels what it has no art for', async () => {
  const { level, warnings } = await readFrom(SPIRE)
  expect(level).toMatchObject({ name: 'spire', width: 4, height: 4, wrap: true, mode: 'platform' })
  expect(level.towerColors).toMatchObject({ wall: '#70482c', platform: '#cccccc' })
  const roleAt = (x, y) => roleOfTile(level, getCell(level.layers[2].cells, x, y))
  expect([roleAt(0, 0), roleAt(1, 1), roleAt(2, 1), roleAt(1, 3), roleAt(3, 3)]).toEqual([
    'coin',
    'ladder',
    'none',
    'block',
    'snail',
  ])
  expect(Object.values(level.tilesets[1].tiles).map(({ label }) => label)).toEqual(['?'])
  expect(warnings).toEqual([expect.stringContaining('color.stroke')])
})

test('an edit changes only what it touches', async () => {
  const level = await open(SPIRE)
  expect(await textOf(withWall(level, 2, 0))).toBe(SPIRE.replace('"o"', '"o X"'))
  expect(await textOf(withWall(level, 0, 1))).toBe(SPIRE.replace('" H?', '"XH?'))
  const restyled = { ...level, name: 'keep', towerColors: { ...level.towerColors, wall: '#112233' } }
  expect(await textOf(restyled)).toBe(SPIRE.replace('spire', 'keep').replace('#70482C', '#112233'))
})

test('ragged rows follow an inserted row, and a wider level says what it drops', async () => {
  const level = await open(SPIRE)
  expect(JSON.parse(await textOf(finishJob(insertLines(level, 'rows', 1, 1)))).map).toEqual([
    'o',
    '    ',
    ' H? past',
    '',
    'X0 3',
  ])
  const { losses } = await writeAs(finishJob(insertLines(level, 'columns', 0, 1)), 'tower')
  expect(losses).toEqual(['the characters past the right edge of 1 row'])
})

test('a key that is there twice is still renamed', async () => {
  const level = await open('{"name": "a", "name": "b", "map": ["X"]}')
  expect(JSON.parse(await textOf({ ...level, name: 'c' }))).toEqual({ name: 'c', map: ['X'] })
})

test("says when the start or the physics aren't the game's", async () => {
  const lossesOf = async (rows, settings) =>
    (await writeAs(levelFromRows(rows, { wrap: true, mode: 'platform', ...settings }), 'tower')).losses
  expect(await lossesOf(['  ', '@#'])).toEqual(['1 floor cell'])
  expect(await lossesOf([' @', ' #'])).toContain('the start at 1, 0 (the game starts at 0, 1)')
  expect(await lossesOf(['#'], { physics: { ...levelFromRows(['#']).physics, gravity: 9 } })).toEqual([
    'the changed physics',
  ])
})

test('a level from elsewhere gets a name and three colours', async () => {
  const colour = expect.stringMatching(/^#[\da-f]{6}$/)
  expect(JSON.parse(await textOf(levelFromRows(['#o'])))).toEqual({
    name: 'Untitled',
    color: { wall: colour, platform: colour, stroke: colour },
    map: ['Xo'],
  })
})

test.each([
  ['{"map": []}', /map: there are no rows/],
  ['{"map": ["X", 3]}', /map\[1\]: this should be text/],
  ['{"map": "X"}', /map: this should be a list/],
  ['{"map": ["X", ""]}', /map\[1\]: the bottom row/],
])('refuses %s', async (text, message) => {
  await expect(readFrom(text)).rejects.toThrow(message)
})

test('a tower that states no light keeps the usual one, and another is kept in a key of its own', async () => {
  const { level } = await readFrom('{"map": ["X "]}')
  const { text, losses } = await writeAs({ ...level, light: 'north-west' }, 'tower')
  expect([level.light, (await readFrom(text)).level.light, losses]).toEqual(['south-west', 'north-west', []])
})
