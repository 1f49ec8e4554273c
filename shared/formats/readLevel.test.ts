import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { InputError } from '../InputError'
import { levelFromRows } from '../testing/levelFromRows'
import { detectFormat } from './detectFormat'
import { parseJson } from './parseJson'
import { absoluteToStored, storedToAbsolute } from './storedPaths'
import { bytesOf, readFrom, writeAs } from './testing/memoryHost'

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

describe('a damaged file gives a level that saves, or a clear error', async () => {
  const { level } = await readFrom(readFileSync(new URL('belfry/fixtures/version-1.belfry', import.meta.url)))
  const junk = fc.constantFrom(
    'null',
    '-1',
    '0',
    '0.5',
    '1e999',
    '99999999999',
    '""',
    '"x"',
    '[]',
    '{}',
    '[null]',
    'true',
    ',',
    '"',
    '',
  )

  test.each(['belfry', 'level', 'tower', 'txt'])('%s', async (format) => {
    const tokens = (await writeAs(level, format)).text.match(/"(?:[^"\\]|\\.)*"|[\w.-]+|[^]/g)
    const values = tokens.flatMap((token, i) =>
      token.trim() && tokens[i + 1] !== ':' && !',:'.includes(token) ? [i] : [],
    )
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...values), junk, async (at, token) => {
        const opened = await readFrom(tokens.with(at, token).join('')).catch((error) => error)
        if (opened instanceof Error) expect(opened).toBeInstanceOf(InputError)
        else
          expect((await readFrom((await writeAs(opened.level, 'belfry')).bytes)).level.width).toBe(
            opened.level.width,
          )
      }),
      { numRuns: 200 },
    )
  })
})
