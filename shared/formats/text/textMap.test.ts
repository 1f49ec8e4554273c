import fc from 'fast-check'
import { expect, test } from 'vitest'
import { builtInCell } from '../../level/builtInTiles'
import { FLIP_HORIZONTAL } from '../../level/cell'
import { GridWriter } from '../../level/GridWriter'
import { updateLayer, withCells } from '../../level/layerTree'
import { sketchLevel } from '../../level/sketchLevel'
import { levelFromRows } from '../../testing/levelFromRows'
import { readFrom, writeAs } from '../testing/memoryHost'

const rewritten = async (text) => (await writeAs((await readFrom(text)).level, 'txt')).text
const lossesOf = async (level) => (await writeAs(level, 'txt')).losses
const oneCell = (...materials) => sketchLevel({ width: 1, height: 1 }, () => materials)

test('any map comes back as it was, with nothing lost', () => {
  const row = (width) =>
    fc.string({ unit: fc.constantFrom(...'#. ~THo@>'.split('')), minLength: width, maxLength: width })
  const rows = fc
    .integer({ min: 1, max: 40 })
    .chain((width) => fc.array(row(width), { minLength: 1, maxLength: 40 }))
  return fc.assert(
    fc.asyncProperty(rows, async (lines) => {
      const text = `${lines.join('\n')}\n`
      const { level } = await readFrom(text, '/in.txt')
      expect(level.layers).toEqual(levelFromRows(lines).layers)
      expect(await writeAs(level, 'txt', { path: '/out.txt' })).toMatchObject({ text, losses: [] })
    }),
  )
})

test.each(['\uFEFF##\n\n.\n', '##\r\n\r\n.\r\n', '##\r\r.', '\n\n##\n\n.\n\n\n'])(
  '%j reads like the clean file',
  async (text) => {
    expect(await rewritten(text)).toBe('##\n  \n. \n')
  },
)

test.each([
  ['\n##\n#x', /line 3, column 2: "x" isn't a cell/],
  ['#\r\n\t#', /line 2, column 1: a tab/],
  ['#\u00a0', /U\+00A0/],
  ['\n\n', /no cells/],
  ['#'.repeat(16385), /over the limit/],
])('refuses a bad map (%#)', async (text, message) => {
  await expect(readFrom(text)).rejects.toThrow(message)
})

test.each([
  [['grass', 'wall'], []],
  [['brickWall'], ['the look of the Brick tiles, which become plain ones']],
  [['floor', 'slime'], ['1 slime']],
  [['coin', 'wall'], ['1 coin sharing a cell with something else']],
  [
    ['water', 'coin'],
    ['1 water cell sharing a cell with something else', 'the lack of floor under 1 thing'],
  ],
])('a cell of %j loses %j', async (materials, losses) => {
  expect(await lossesOf(oneCell(...materials))).toEqual(losses)
})

test('flips, layer settings, properties and rules are all reported', async () => {
  const plain = levelFromRows(['o'], {
    name: 'Crypt',
    wrap: true,
    properties: [{ name: 'a', type: 'int', value: 1 }],
  })
  const writer = new GridWriter(plain.layers[2].cells)
  writer.set(0, 0, builtInCell('coin') + FLIP_HORIZONTAL)
  const level = updateLayer(withCells(plain, 3, writer.finish()), 2, (layer) => {
    layer.opacity = 0.5
  })
  expect(await lossesOf(level)).toEqual([
    'the flips and turns of 1 tile',
    'the layer “Walls”, apart from the cells',
    '1 custom property',
    'the name “Crypt”',
    'wrapping at the sides',
  ])
})
