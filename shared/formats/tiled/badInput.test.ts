import { deflateSync } from 'node:zlib'
import { Zstd } from '@hpcc-js/wasm-zstd'
import { describe, expect, test } from 'vitest'
import { InputError } from '../../InputError'
import { csvLayer, openMap, project, SHEET, tmx } from './testing/project'

const packed = (compression, bytes) =>
  tmx(
    `${SHEET}\n<layer><data encoding="base64" compression="${compression}">${Buffer.from(bytes).toString('base64')}</data></layer>`,
  )
const tmj = (layers, rest = {}) =>
  JSON.stringify({ width: 2, height: 1, tilewidth: 8, tileheight: 8, layers, ...rest }, null, 1)
const chunk = (x) => `<chunk x="${x}" y="0" width="1" height="1">0</chunk>`
const TALL = { width: 1, height: 3 }

async function messageFor(map, files) {
  const error = await openMap(map, files).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(InputError)
  return error.message
}

test.each([
  [
    tmx(`${SHEET}\n${csvLayer('\n1,\n2,\n3\n')}\n<group></layer>`, TALL),
    "line 8: this isn't valid XML: unexpected close tag",
  ],
  [tmx(`${SHEET}\n${csvLayer('\n1,\nx,\n3\n')}`, TALL), 'line 5: cell 0, 1 should be a tile number'],
  [
    tmx(`${SHEET}\n${csvLayer('\n1,\n2,\n3\n')}\n<group opacity="half"/>`, TALL),
    `line 8: the group's opacity should be a number, not "half"`,
  ],
  [tmx(SHEET + csvLayer('1 2')), 'cell 0, 0 should be a tile number'],
  [tmx(SHEET + csvLayer('1,-1')), 'cell 1, 0 should be a tile number'],
  [tmx(SHEET + csvLayer('1,4294967296')), 'cell 1, 0 should be a tile number'],
  [tmx(SHEET + csvLayer('1')), '2 × 1 cells need 2 tile numbers, but there are only 1'],
  [tmx(SHEET + csvLayer('1,2,3')), 'but there are more'],
  [tmx(csvLayer('0,7')), 'cell 1, 0 has the tile 7, which is in no tileset'],
  [tmx('<objectgroup><object gid="7"/></objectgroup>'), 'the object has the tile 7, which is in no tileset'],
  [
    tmx('<objectgroup><object><polygon points="1,2 3"/></object></objectgroup>'),
    'points should be pairs of numbers',
  ],
  [tmx('<layer><data encoding="base64">!</data></layer>'), "aren't valid base64"],
  [tmx('<layer><data encoding="hex">0</data></layer>'), 'should be csv or base64, not "hex"'],
  [packed('lzma', [1]), 'should be zlib, gzip or zstd, not "lzma"'],
  [packed('zlib', deflateSync(new Uint8Array(8)).subarray(0, -2)), "line 3: the cells' zlib data is damaged"],
  [packed('zstd', [1, 2, 3, 4, 5, 6, 7, 8]), "the cells' zstd data is damaged"],
  [tmx('', { tilewidth: 0 }), "the map's tilewidth should be a whole number from 1"],
  ['<map/>', 'line 1: the map has no width'],
  [tmj([{ type: 'tilelayer', data: [0, 0] }]).replace('"tilelayer",', '"tilelayer"'), 'line 9, column 4'],
  [tmj([{ type: 'tilelayer', data: [0, 1.5] }]), 'layers[0].data[1]: this should be a tile number'],
  [
    tmj([{ type: 'objectgroup', objects: [{ x: [] }] }]),
    "layers[0].objects[0]: the object's x should be a number",
  ],
  [tmj([{ type: 'sound' }]), "layers[0]: a layer's type should be one of"],
])('a fault is named with its place (%#)', async (map, message) => {
  expect(await messageFor(map)).toMatch(/^\/game\/map\.tmx: /)
  expect(await messageFor(map)).toContain(message)
})

test('a fault in a tileset is named by that file', async () => {
  const map = tmx('<tileset firstgid="1" source="a.tsx"/>')
  expect(await messageFor(map, { '/game/a.tsx': '<tileset>\n<tile id="x"/></tileset>' })).toMatch(
    /^\/game\/a\.tsx: line 2: /,
  )
  expect(await messageFor(map, { '/game/a.tsx': map })).toBe("/game/a.tsx: this isn't a Tiled tileset")
})

describe('limits', () => {
  test.each([
    [tmx(csvLayer('0'), { width: 1e9 }), '16,384 cells a side'],
    [tmx(csvLayer('0').repeat(2), { width: 16384, height: 16384 }), '268,435,456 cells'],
    [tmx(csvLayer(chunk(-1e6) + chunk(1e6)), { infinite: 1 }), '16,384 cells a side'],
    [
      tmx(csvLayer('<chunk width="16384" height="16384">0</chunk>'.repeat(3)), { infinite: 1 }),
      'far more cells',
    ],
    [tmx('<group/>'.repeat(1025)), '1,025 layers'],
    [tmx('<group>'.repeat(65) + '</group>'.repeat(65)), 'more than 64 deep'],
    [tmx('<a>'.repeat(100_000)), 'nested more than 320 deep'],
    [tmj([], { a: 'x' }).replace('"x"', '['.repeat(100_000)), 'nested more than 320 deep'],
    [tmx(SHEET.replace('tiles.png" width="64"', 'gone.png" width="99999"')), 'from 0 to 16384'],
    [
      tmx(SHEET.replace(/<image.*?>/, '<image source="gone.png" width="16384" height="16384"/>')),
      '262,144 a tileset',
    ],
    [tmx('<tileset firstgid="1" source="gone.tsx"/>'.repeat(1023)), 'more than 1022 tilesets'],
  ])('are enforced (%#)', async (map, message) => {
    expect(await messageFor(map)).toContain(message)
  })

  test('a compression bomb is dropped at its first piece', async () => {
    const game = project({ '/game/map.tmx': packed('zlib', deflateSync(new Uint8Array(1 << 24))) })
    const { decompress } = game.host
    let pieces = 0
    game.host.decompress = async function* (...given) {
      for await (const piece of decompress(...given)) yield (pieces++, piece)
    }
    await expect(game.open()).rejects.toThrow('but there are more')
    expect(pieces).toBe(1)
    expect(await messageFor(packed('zstd', (await Zstd.load()).compress(new Uint8Array(1 << 24))))).toContain(
      'there are more',
    )
  })

  test('a template that refers to itself is refused', async () => {
    const template = (next) => `<template><object template="${next}"/></template>`
    const files = { '/game/a.tx': template('b.tx'), '/game/b.tx': template('a.tx') }
    const message = await messageFor(tmx('<objectgroup><object template="a.tx"/></objectgroup>'), files)
    expect(message).toBe('/game/b.tx: line 1: the template /game/a.tx refers to itself')
  })

  test.each(['"many"', 'SYSTEM "other.txt"'])('the entity %s is not expanded', async (definition) => {
    const message = await messageFor(
      `<!DOCTYPE map [<!ENTITY a ${definition}>]>\n${tmx('<group name="&a;"/>')}`,
    )
    expect(message).toContain("line 3: this isn't valid XML: undefined entity")
  })
})
