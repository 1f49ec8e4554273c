import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { InputError } from '../../InputError'
import { builtInCell } from '../../level/builtInTiles'
import { makeCell } from '../../level/cell'
import { getCell } from '../../level/cellGrid'
import { createLevel } from '../../level/createLevel'
import { GridWriter } from '../../level/GridWriter'
import { layerDefaults } from '../../level/layer'
import { withCells } from '../../level/layerTree'
import { arbitraryLevel } from '../../testing/arbitraryLevel'
import { levelFromRows } from '../../testing/levelFromRows'
import { memoryHost, readFrom, writeAs } from '../testing/memoryHost'

const FIXTURE = readFileSync(new URL('fixtures/version-1.belfry', import.meta.url), 'utf8')
const file = (fields) => JSON.stringify({ format: 'belfry', version: 1, width: 4, height: 1, ...fields })
const withRow = (row) => file({ layers: [{ type: 'tiles', cells: [row] }] })

test('any level comes back whole, and is written the same again', () =>
  fc.assert(
    fc.asyncProperty(arbitraryLevel, async (level) => {
      const { text, losses } = await writeAs(level, 'belfry')
      const opened = await readFrom(text)
      expect(opened.level).toEqual(level)
      expect(losses).toEqual([])
      expect((await writeAs(opened.level, 'belfry')).text).toBe(text)
    }),
  ))

test('a plain level is short, with one line a row', async () => {
  const { text } = await writeAs(levelFromRows(['oo T', '    ']), 'belfry')
  expect(text).toContain('"cells": [\n        "38*2 . 32",\n        ""\n      ]')
  expect(text).not.toMatch(/physics|visible|opacity|properties/)
})

test('one changed cell changes one line', async () => {
  const level = levelFromRows(Array(40).fill('#..~'.repeat(10)))
  const writer = new GridWriter(level.layers[2].cells)
  writer.set(33, 35, builtInCell('coin'))
  const before = (await writeAs(level, 'belfry')).text.split('\n')
  const after = (await writeAs(withCells(level, 3, writer.finish()), 'belfry')).text.split('\n')
  expect(after.filter((line, i) => line !== before[i])).toEqual(['        ".*33 38",'])
})

test('paths follow the file when it is saved elsewhere', async () => {
  const { text } = await writeAs((await readFrom(FIXTURE)).level, 'belfry', { path: '/b/c/level.belfry' })
  expect(text).toContain('"../../game/art/cave.png"')
  expect(text).toContain('"../../game/door.tx"')
})

test('a sheet that has widened on disk keeps every painted tile', async () => {
  const host = { ...memoryHost(), imageSize: async () => ({ width: 48, height: 32 }) }
  const sheet = { type: 'sheet', slot: 2, tileWidth: 16, tileHeight: 16, image: 'a.png', columns: 2, rows: 2 }
  const stored = file({
    tilesets: [{ ...sheet, imageWidth: 32, imageHeight: 32 }],
    layers: [{ type: 'tiles', cells: ['2:2'] }],
  })
  const { level } = await readFrom(stored, '/game/level', host)
  expect(getCell(level.layers[0].cells, 0, 0)).toBe(makeCell(2, 2))
  expect(JSON.parse((await writeAs(level, 'level')).text).layers[0].cells[0]).toBe(1 + 3)
})

test.each([
  ['a newer version', file({ version: 4, layers: 'anything' }), /version 4.*update Belfry/],
  ['an unknown key', file({ lights: [] }), /doesn't know the key "lights"/],
  [
    'a wrong type',
    file({ layers: [{ type: 'objects', name: 3 }] }),
    /layers\[0\]\.name: this should be text/,
  ],
  [
    'an unknown layer',
    file({ layers: [{ type: 'mesh' }] }),
    /layers\[0\]\.type: this should be one of "tiles"/,
  ],
  ['no cells', file({ layers: [{ type: 'tiles' }] }), /layers\[0\]\.cells: this should be a list of rows/],
  ['a bad run', withRow('1 2x*3'), /layers\[0\]\.cells: row 0 holds "2x\*3"/],
  ['a long row', withRow('1*99999999999'), /row 0 is longer than the level's 4 cells/],
  ['a huge size', file({ width: 1e9 }), /over the limit of 16,384 cells a side/],
  ['too many layers', file({ layers: Array(1025).fill({ type: 'group' }) }), /1,025 layers/],
  [
    'an opacity over 1',
    file({ layers: [{ type: 'group', opacity: 7 }] }),
    /opacity: this should be at most 1/,
  ],
  [
    'damage to what Tiled files keep',
    file({ kept: { tiled: { spelling: { extra: 5 } } } }),
    /kept\.tiled\.spelling\.extra: this should be a list/,
  ],
  ['a slot used twice', file({ tilesets: [{ type: 'built-in' }, { type: 'built-in' }] }), /tilesets\[1\]/],
])('refuses %s', async (_, text, message) => {
  await expect(readFrom(text)).rejects.toThrow(message)
})

test('groups may be 64 deep and no deeper, in saving as in opening', async () => {
  const nest = (depth) =>
    depth ? [{ ...layerDefaults(depth, 'Group'), type: 'group', layers: nest(depth - 1) }] : []
  const level = (depth) => createLevel({ width: 1, height: 1, layers: nest(depth), nextLayerId: 99 })
  expect((await readFrom((await writeAs(level(64), 'belfry')).text)).level).toEqual(level(64))
  await expect(writeAs(level(65), 'belfry')).rejects.toThrow(/more than 64 deep/)
  await expect(readFrom(file({ layers: nest(65) }))).rejects.toThrow(/more than 64 deep/)
})

test("a value that couldn't be read back is never saved", async () => {
  const level = createLevel({ width: 1, height: 1, properties: [{ name: 'a', type: 'float', value: NaN }] })
  await expect(writeAs(level, 'belfry')).rejects.toThrow(InputError)
})

test('objects that share an id are parted', async () => {
  const point = { id: 4, shape: 'point', x: 0, y: 0 }
  const { level } = await readFrom(file({ layers: [{ type: 'objects', objects: [point, point] }] }))
  expect([level.layers[0].objects.map(({ id }) => id), level.nextObjectId]).toEqual([[4, 5], 6])
})

test("a sheet's stored columns give way to what its image can hold", async () => {
  const sheet = { type: 'sheet', slot: 2, tileWidth: 16, tileHeight: 16, image: 'a.png', columns: 3, rows: 1 }
  const { level } = await readFrom(file({ tilesets: [{ ...sheet, imageWidth: 32, imageHeight: 32 }] }))
  expect(level.tilesets[0].sheet).toMatchObject({ columns: 2, rows: 2 })
})
