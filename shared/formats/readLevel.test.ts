import { describe, expect, test } from 'vitest'
import { levelFromRows } from '../testing/levelFromRows'
import { absoluteToStored, storedToAbsolute } from './assets/storedPaths'
import { detectFormat } from './detectFormat'
import { parseJson } from './json/parseJson'
import { bytesOf, memoryHost, readFrom, writeAs } from './testing/memoryHost'

const source = (content) => ({ path: '/a', bytes: bytesOf(content) })

describe('telling a format by content', () => {
  test.each(['belfry', 'level', 'tower', 'txt', 'tmx', 'tmj'])('%s, with a BOM and CRLF', async (format) => {
    const { text } = await writeAs(levelFromRows(['#o']), format)
    const [clean, windows] = [
      await readFrom(text),
      await readFrom(`\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`),
    ]
    expect([windows.format, windows.level.layers.map(({ cells }) => cells)]).toEqual([
      format,
      clean.level.layers.map(({ cells }) => cells),
    ])
  })

  test.each([
    ['', /is empty/],
    ['<?xml version="1.0"?><!-- <map> --><tileset/>', /a tileset, not a level/],
    ['{"name": "a", "tilewidth": 8, "tiles": [{"map": []}]}', /a tileset, not a level/],
    ['{"type": "template", "object": {}}', /an object template/],
    ['{"name": "package"}', /this JSON isn't a level/],
    ['// mine\n{}', /can't hold comments/],
    ['<html>', /starts with <html>/],
    [Uint8Array.of(0x89, 0x50, 0x4e, 0x47), /an image, not a level/],
    [Uint8Array.of(0xff, 0xfe, 0x23, 0), /isn't UTF-8/],
  ])('what is no level says what it is (%#)', async (content, message) => {
    await expect(detectFormat(source(content))).rejects.toThrow(message)
  })
})

describe('a name that promises a format', () => {
  test.each(['tmx', 'TMJ', 'belfry', 'json', 'tsx', 'png'])('.%s is not kept by white space', async (end) => {
    for (const blank of ['    ', '\uFEFF \r\n \r\n', '\t\n'])
      await expect(readFrom(blank, `/a.${end}`)).rejects.toThrow(`/a.${end}: the file is empty, but for`)
  })

  test.each([
    ['404: Not Found', '/a.tmx', `isn't a Tiled map, as its name says: it starts with "404: Not Found"`],
    ['# mine\n{}', '/a.json', `isn't JSON, as its name says: it starts with "# mine"`],
  ])('is what %j is measured by', async (text, path, message) => {
    await expect(readFrom(text, path)).rejects.toThrow(message)
  })

  test('gets a warning on a true text map, and spaces under any other name are empty cells', async () => {
    expect((await readFrom('#.#', '/a.tmx')).warnings).toEqual([
      expect.stringContaining('named as a Tiled map'),
    ])
    expect(await readFrom('   ', '/a.txt')).toMatchObject({ level: { width: 3 }, warnings: [] })
  })
})

test.each(['// mine\n', '\uFEFF /* <map> */'])(
  'a TMJ that starts with %j is faulted as JSON',
  async (comment) => {
    const { text } = await writeAs(levelFromRows(['#o']), 'tmj')
    await expect(readFrom(comment + text)).rejects.toThrow(/line 1, .*valid JSON: it can't hold comments/)
  },
)

describe('JSON', () => {
  test.each([
    ['{\n  "a": [1, 2]\n  "b": 1\n}', /line 3, column 3: .*comma/],
    ['{"cells": [1, 2],\n"b": [1,]}', /line 2, column 9/],
    ['{"cells": [1,, 2]}', /line 1, column 14/],
    ['{"a": [1, 2', /ends too soon/],
    ['['.repeat(1e6), /column 321: .*nested/],
  ])('a fault has its place (%#)', async (text, message) => {
    await expect(parseJson(source(text), { keys: ['cells'], within: [] })).rejects.toThrow(message)
  })

  test('only the named lists of unsigned numbers become typed arrays', async () => {
    const json = {
      note: '"cells": [1]',
      layers: [{ cells: [0, 4294967295] }, { cells: [1.5] }],
      kept: { cells: [1] },
    }
    expect(
      await parseJson(source(JSON.stringify(json, null, 1)), { keys: ['cells'], within: ['layers'] }),
    ).toStrictEqual({
      ...json,
      layers: [{ cells: Uint32Array.of(0, 4294967295) }, { cells: [1.5] }],
    })
  })
})

test.each([
  ['..\\art\\床 #1 50%.png', '/game/a/map', '/game/art/床 #1 50%.png', '../art/床 #1 50%.png'],
  ['D:\\art\\a.png', 'C:/game/map', 'D:/art/a.png', 'D:/art/a.png'],
  ['https://example.com/a.png', '/game/map', 'https://example.com/a.png', 'https://example.com/a.png'],
])('the stored path %s', (stored, file, absolute, written) => {
  expect([storedToAbsolute(stored, file), absoluteToStored(absolute, file)]).toEqual([absolute, written])
})

describe('a wrong value in JSON is given its line', () => {
  const tmj = (rest) =>
    JSON.stringify({ width: 1, height: 1, tilewidth: 8, tileheight: 8, layers: [], ...rest }, null, 1)

  test.each([
    [tmj({ tileheight: -1 }), "/game/level: line 5: the map's tileheight"],
    [
      tmj({ layers: [{ type: 'objectgroup', objects: [{}, { y: 1, x: 'left' }] }] }),
      "line 13, layers[0].objects[1]: the object's x",
    ],
    [
      tmj({ layers: [{ type: 'tilelayer', data: ['a'] }] }),
      'line 10, layers[0].data[0]: this should be a tile',
    ],
    [tmj({ tilesets: [{ firstgid: 1, source: 'a.tsj' }] }), "/game/a.tsj: line 3: the tileset's tileheight"],
    [
      tmj({ layers: [{ type: 'objectgroup', objects: [{ template: 'a.tj' }] }] }),
      "/game/a.tj: line 3, object: the object's rotation",
    ],
    [
      '{"format": "belfry", "version": 1,\n"width": 1, "height": 1,\n"wrap": 3}',
      'line 3, wrap: this should be true',
    ],
  ])('%#', async (text, message) => {
    const host = memoryHost({
      '/game/a.tsj': '{\n"tilewidth": 8,\n"tileheight": "tall"}',
      '/game/a.tj': '{\n"object": {\n"rotation": "left"}}',
    })
    await expect(readFrom(text, '/game/level', host)).rejects.toThrow(message)
  })
})

test.each(['level', 'tmx'])('%s names the cells that have no tileset as a loss', async (format) => {
  const { level } = await readFrom(
    '{"format":"belfry","version":1,"width":1,"height":1,"layers":[{"type":"tiles","cells":["7:3"]}]}',
  )
  expect((await writeAs(level, format)).losses).toEqual([
    'the tiles in slot 7, for which the level has no tileset',
  ])
})

test('shadows are not baked for tiles too large for a sheet', async () => {
  const level = levelFromRows(['#.'], { tileWidth: 16_384, tileHeight: 16_384 })
  await expect(writeAs(level, 'tmj', { bakeShadows: true })).rejects.toThrow(/tiles over 2048 px/)
})

test.each(['belfry', 'level', 'tower', 'txt', 'tmx', 'tmj'])(
  "git's conflict markers in %s are named",
  async (format) => {
    const [first, second, ...rest] = (await writeAs(levelFromRows(['#o', '#.']), format)).text.split('\n')
    const merged = [first, '<<<<<<< HEAD', second, '=======', '>>>>>>> theirs', ...rest].join('\n')
    await expect(readFrom(merged)).rejects.toThrow('/game/level: line 2: git left a merge conflict here')
  },
)
