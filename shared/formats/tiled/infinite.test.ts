import { describe, expect, test } from 'vitest'
import { insertLayer, placeAtTop } from '../../edit/layers/layerPlace'
import { makeCell } from '../../level/cell'
import { getCell } from '../../level/cellGrid'
import { createTileLayer } from '../../level/createLevel'
import { GridWriter } from '../../level/GridWriter'
import { withCells } from '../../level/layerTree'
import { cellAtPixel } from '../../level/stagger'
import { pictureCells } from './infinite'
import { contentOf, openMap, SHEET, tmx } from './testing/project'

const chunk = (x, y, gids) => `<chunk x="${x}" y="${y}" width="2" height="1">\n${gids}\n</chunk>`
const infinite = (chunks, rest = '', attributes = {}) =>
  tmx(`${SHEET}<layer id="1"><data encoding="csv">${chunks}</data></layer>${rest}`, {
    infinite: 1,
    ...attributes,
  })
const OBJECT = '<objectgroup><object x="-46.3333" y="-0.1"/></objectgroup>'

test('chunks become a grid with room round it, and objects count from its first cell', async () => {
  const { level } = await openMap(infinite(chunk(-4, -1, '1,2') + chunk(2, 3, '0,3'), OBJECT))
  expect(level).toMatchObject({ origin: { x: -20, y: -17 }, width: 40, height: 37 })
  expect([getCell(level.layers[0].cells, 17, 16), getCell(level.layers[0].cells, 23, 20)]).toEqual([
    makeCell(2, 1),
    makeCell(2, 2),
  ])
  expect(cellAtPixel(level, level.layers[1].objects[0])).toEqual({ x: 17, y: 16 })
  expect(pictureCells(level)).toEqual({ x: 4, y: 1, width: 32, height: 32 })
})

test('painting in that room adds a chunk of the same size, and nothing else moves', async () => {
  const { level, save, open } = await openMap(infinite(chunk(-4, -1, '1,2'), OBJECT))
  const writer = new GridWriter(level.layers[0].cells)
  writer.set(1, 0, makeCell(2, 8))
  const painted = withCells(level, 1, writer.finish())
  const { text } = await save(painted)
  expect(text.match(/<chunk.*?<\/chunk>/gs)).toEqual([chunk(-20, -17, '0,9'), chunk(-4, -1, '1,2')])
  expect(text).toContain('width="2" height="1" tilewidth="16"')
  const [tiles, { objects }] = JSON.parse((await save(painted, '/game/map.tmj')).text).layers
  expect(tiles).toMatchObject({ startx: -32, starty: -32, width: 32, height: 32 })
  expect(objects[0]).toMatchObject({ x: -46.3333, y: -0.1 })
  expect(contentOf(await open('/game/map.tmj')).level).toEqual(contentOf(await open()).level)
})

test('an odd origin turns the stagger index, so that each row lies as it did', async () => {
  const layout = { orientation: 'staggered', staggeraxis: 'y', staggerindex: 'odd' }
  const { level, save } = await openMap(infinite(chunk(0, -1, '1,2'), '', layout))
  expect(level.layout.staggerIndex).toBe('even')
  expect(JSON.parse((await save(level, '/game/map.tmj')).text).staggerindex).toBe('odd')
})

test.each(['orthogonal', 'isometric'])(
  'an image layer on an %s map is saved where it was',
  async (orientation) => {
    const { level, save } = await openMap(
      infinite(chunk(-4, -1, '1,2'), '<imagelayer offsetx="0.1" offsety="3"/>', { orientation }),
    )
    expect(level.layers[1].offset.y).toBe(orientation === 'isometric' ? 299 : 275)
    expect(JSON.parse((await save(level, '/game/map.tmj')).text).layers[1]).toMatchObject({
      offsetx: 0.1,
      offsety: 3,
    })
  },
)

test('an empty one has room to start in', async () => {
  const { level, save } = await openMap(infinite(''))
  expect(level).toMatchObject({ width: 34, height: 33 })
  expect((await save(level)).text).toContain('<data encoding="csv"/>')
})

describe('three layers whose chunks lie 10,000 cells apart', () => {
  const far = chunk(0, 0, '1,2') + chunk(10_000, 10_000, '3,4')
  const map = infinite(far, `<layer><data encoding="csv">${far}</data></layer>`.repeat(2))

  test.each(['tmx', 'tmj', 'belfry'])('open, and come back from .%s', async (end) => {
    const { level, save, open } = await openMap(map)
    await save(level, `/game/copy.${end}`)
    const { layers } = (await open(`/game/copy.${end}`)).level
    expect(layers.map(({ cells }) => getCell(cells, 10_017, 10_016))).toEqual(Array(3).fill(makeCell(2, 3)))
  })

  test('have room for another layer', async () => {
    const { level } = await openMap(map)
    const more = insertLayer(level, createTileLayer(9, 'More', level), placeAtTop(level, null))
    expect(more.layers).toHaveLength(4)
  })

  test('are refused once their tiles are over the limit, before any is stored', async () => {
    const message = 'the painted parts of the layers are over the limit'
    const full = '<layer><data encoding="csv"><chunk width="10000" height="10000">0</chunk></data></layer>'
    await expect(openMap(infinite('', full.repeat(3)))).rejects.toThrow(message)
    const { level, save } = await openMap(map)
    const json = JSON.parse((await save(level, '/game/copy.belfry')).text)
    for (const layer of json.layers)
      layer.cells = layer.cells.map((_, y) => (y % 32 ? '' : '.*31 1 '.repeat(313)))
    await expect(openMap(JSON.stringify(json))).rejects.toThrow(message)
  })
})
