/** Faults that users have met in other editors and loaders of Tiled's files. */
import { afterEach, expect, test, vi } from 'vitest'
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, makeCell, ROTATE_HEX_120 } from '../../level/cell'
import { getCell } from '../../level/cellGrid'
import { neighbourSteps } from '../../level/neighbours'
import { withSheetImage } from '../../level/sheetIds'
import { cellAtPixel, staggeredCellCorner, staggerMetrics } from '../../level/stagger'
import { blankPng, contentOf, csvLayer, openMap, project, rowOf, SHEET, tmx } from './testing/project'

const hexagonal = (staggerindex) => ({
  orientation: 'hexagonal',
  hexsidelength: 16,
  staggeraxis: 'y',
  staggerindex,
})

afterEach(() => vi.restoreAllMocks())

test('missing tilesets are named, and their cells survive a save', async () => {
  const tilesets = '<tileset firstgid="1" source="a.tsx"/>\n <tileset firstgid="65" source="sets/b.tsx"/>'
  const { level, warnings, save } = await openMap(tmx(` ${tilesets}${csvLayer('3,70')}`))
  expect(warnings).toEqual([
    expect.stringContaining('/game/a.tsx'),
    expect.stringContaining('/game/sets/b.tsx'),
  ])
  const { text, companions } = await save({ ...level, properties: [{ name: 'a', type: 'int', value: 1 }] })
  expect(text).toContain(tilesets)
  expect(text).toContain('\n3,70\n')
  expect(companions).toEqual([])
})

test('a missing image is named, and its sheet keeps the size that the file gives', async () => {
  const { level, warnings } = await openMap(tmx(SHEET.replace('tiles.png', 'gone.png')))
  expect(warnings).toEqual([
    "/game/map.tmx: the image /game/gone.png is missing, or isn't a PNG, JPEG, GIF, WebP or BMP file",
  ])
  expect(level.tilesets[0].sheet).toMatchObject({ columns: 4, rows: 4 })
})

test.each([
  ['CSV', csvLayer('2147483751,0'), '2147483751,0'],
  ['base64', '<layer><data encoding="base64">ZwAAgAAAAAA=</data></layer>', 'ZwAAgAAAAAA='],
])('a gid with the top bit set stays unsigned in %s and in TMJ', async (_, layer, stored) => {
  const { level, save, open } = await openMap(
    tmx(`${SHEET}${layer}<objectgroup><object gid="2147483751"/></objectgroup>`),
  )
  const [xml, json] = [await save(level), await save(level, '/game/map.tmj')]
  for (const each of [level, (await open('/game/map.tmj')).level]) {
    expect([rowOf(each)[0], each.layers[1].objects[0].cell]).toEqual(
      Array(2).fill(makeCell(2, 102, FLIP_HORIZONTAL)),
    )
  }
  for (const { text } of [xml, json]) expect(text).toContain(stored)
  expect(xml.text).toContain('gid="2147483751"')
  expect(json.text).toContain('"gid":2147483751')
})

test.each([hexagonal('odd'), {}])(
  'the bit that turns a hexagon is no part of the tile (%#)',
  async (layout) => {
    const { level, save } = await openMap(tmx(SHEET + csvLayer('268435457,805306369'), layout))
    expect(rowOf(level)).toEqual([
      makeCell(2, 0, ROTATE_HEX_120),
      makeCell(2, 0, ROTATE_HEX_120 | FLIP_DIAGONAL),
    ])
    expect((await save(level)).text).toContain('268435457,805306369')
  },
)

test('Save As rewrites relative paths', async () => {
  const game = project({
    '/a/map.tmx': tmx(SHEET.replace('tiles.png', 'img/t.png')),
    '/a/img/t.png': blankPng(64, 64),
  })
  const { text } = await game.save((await game.open('/a/map.tmx')).level, '/b/c/map.tmx')
  expect(text).toContain('source="../../a/img/t.png"')
  expect(await game.open('/b/c/map.tmx')).toMatchObject({
    warnings: [],
    level: { tilesets: [{ sheet: { image: { path: '/a/img/t.png' } } }] },
  })
})

test('paths beyond ASCII are stored as they are', async () => {
  const [path, image] = ['/карты é/map.tmx', '床 #1 50%.png']
  const game = project({
    [path]: tmx(SHEET.replace('tiles.png', image)),
    [`/карты é/${image}`]: blankPng(64, 64),
  })
  const { level } = await game.open(path)
  expect((await game.save(level, path)).text).toContain(`source="${image}"`)
  expect(JSON.parse((await game.save(level, '/карты é/map.tmj')).text).tilesets[0].image).toBe(image)
  for (const each of [path, '/карты é/map.tmj']) expect((await game.open(each)).warnings).toEqual([])
})

test('decimals owe nothing to the locale', async () => {
  const local = vi.spyOn(Number.prototype, 'toLocaleString')
  const { level, save } = await openMap(tmx('<objectgroup opacity="0.5"><object x="100.5"/></objectgroup>'))
  expect((await save(level)).text).toMatch(/opacity="0\.5".*x="100\.5"/s)
  expect((await save(level, '/game/map.tmj')).text).toMatch(/"x":100\.5.*"opacity":0\.5/s)
  expect(local).not.toHaveBeenCalled()
})

test('cells of a hexagonal map touch as they do in Tiled', async () => {
  const { level } = await openMap(
    tmx(SHEET + csvLayer('1,2,2,2,1,2,2,2,1'), { ...hexagonal('odd'), width: 3, height: 3 }),
  )
  const touching = neighbourSteps(level, 1, 1).map(({ x, y }) => ({ x: 1 + x, y: 1 + y }))
  expect(touching.filter(({ x, y }) => getCell(level.layers[0].cells, x, y) === makeCell(2, 0))).toEqual([
    { x: 2, y: 2 },
  ])
})

test.each([
  ['odd', [0, 16]],
  ['even', [16, 0]],
])('the stagger index %s shifts the right rows', async (index, lefts) => {
  const { level } = await openMap(tmx('', { ...hexagonal(index), height: 2, tilewidth: 32, tileheight: 32 }))
  for (const y of [0, 1]) {
    expect(staggeredCellCorner(staggerMetrics(level.layout, 32, 32), 0, y)).toEqual({
      x: lefts[y],
      y: y * 24,
    })
    expect(cellAtPixel(level, { x: lefts[y] + 16, y: y * 24 + 16 })).toEqual({ x: 0, y })
  }
})

test('a sheet that widens renumbers its tiles and moves the next firstgid', async () => {
  const tile = '<tile id="2"><properties><property name="hot" value="yes"/></properties></tile>'
  const small = `<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="small.png"/>${tile}</tileset>`
  const map = tmx(small + SHEET.replace('firstgid="1"', 'firstgid="5"') + csvLayer('3,5'))
  const { level, save } = await openMap(map, { '/game/small.png': blankPng(32, 32) })
  const wider = withSheetImage(level.tilesets[0], { path: '/game/small.png', width: 48, height: 32 })
  const { text } = await save({ ...level, tilesets: [wider, level.tilesets[1]] })
  expect(text).toMatch(/<tile id="3">\s+<properties>\s+<property name="hot".*firstgid="7".*\n4,7\n/s)
})

test('cells and objects stay on their tiles when two tilesets state one firstgid', async () => {
  const third = SHEET.replace('firstgid="1"', 'firstgid="3"')
  const objects = '<objectgroup><object id="1" gid="4" x="0" y="0"/></objectgroup>'
  const { level, save, open } = await openMap(tmx(SHEET + SHEET + third + csvLayer('2,4') + objects))
  await save(level)
  expect(contentOf((await open()).level)).toEqual(contentOf(level))
})
