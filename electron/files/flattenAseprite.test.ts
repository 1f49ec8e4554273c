import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { deflateSync } from 'node:zlib'
import { join } from 'pathe'
import { expect, onTestFinished, test } from 'vitest'
import { pixelsOfImage } from '../../shared/draw/loadImages'
import { readLevel } from '../../shared/formats/readLevel'
import { writeLevel } from '../../shared/formats/writeLevel'
import { createLevel } from '../../shared/level/createLevel'
import { layerDefaults } from '../../shared/level/layer'
import { nodeHost } from '../cli/nodeHost'

const word = (value: number): number[] => [value & 255, (value >> 8) & 255]
const dword = (value: number): number[] => [...word(value), ...word(value >> 16)]
const zeros = (count: number): number[] => Array.from({ length: count }, () => 0)
const chunk = (type: number, data: number[]): number[] => [...dword(data.length + 6), ...word(type), ...data]

function layer({ flags = 1, type = 0, depth = 0, blend = 0, opacity = 255 } = {}): number[] {
  const tileset = type === 2 ? dword(0) : []
  return chunk(0x2004, [...[flags, type, depth, 0, 0, blend].flatMap(word), opacity, ...zeros(5), ...tileset])
}

function cel(index: number, x: number, width: number, data: number[], tilemap: number[] = []): number[] {
  const head = [...[index, x, 0].flatMap(word), 255, ...word(tilemap.length > 0 ? 3 : 2), ...zeros(7)]
  return chunk(0x2005, [...head, ...word(width), ...word(1), ...tilemap, ...deflateSync(Buffer.from(data))])
}

/** A sprite of 2 × 1 pixels. */
function sprite(depth: number, ...chunks: number[][]): Buffer {
  const body = chunks.flat()
  const header = [...dword(body.length + 144), ...[0xa5e0, 1, 2, 1, depth].flatMap(word), ...zeros(114)]
  const frame = [...dword(body.length + 16), ...[0xf1fa, chunks.length, 100, 0].flatMap(word)]
  return Buffer.from([...header, ...frame, ...dword(chunks.length), ...body])
}

async function saved(bytes: Buffer): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'belfry-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  await writeFile(join(folder, 'art.aseprite'), bytes)
  return join(folder, 'art.aseprite')
}

const RED = [255, 0, 0, 255]
const BLUE = [0, 0, 255, 255]
const GREY = [100, 100, 100, 255]
const CLEAR = zeros(4)
const BOTH = cel(0, 0, 2, [...RED, ...BLUE])
const PALETTE = chunk(0x2019, [...[2, 0, 1, 0, 0].flatMap(dword), 0, 0, ...RED, 0, 0, ...BLUE])
const TILES = [...deflateSync(Buffer.from([...CLEAR, ...CLEAR, ...RED, ...BLUE]))]
const TILESET = chunk(0x2023, [
  ...[0, 2, 2].flatMap(dword),
  ...[2, 1].flatMap(word),
  ...zeros(18),
  ...dword(TILES.length),
  ...TILES,
])
const MASKS = [...word(32), ...[0xff, 0x100, 0x200, 0x400].flatMap(dword), ...zeros(10)]

test.each([
  ['layers in their order', sprite(32, layer(), layer(), BOTH, cel(1, 1, 1, GREY)), [RED, GREY]],
  [
    'nothing from a hidden group',
    sprite(32, layer(), layer({ flags: 0, type: 1 }), layer({ depth: 1 }), BOTH, cel(2, 0, 1, GREY)),
    [RED, BLUE],
  ],
  [
    'a multiplied layer',
    sprite(32, layer(), layer({ blend: 1 }), BOTH, cel(1, 0, 1, GREY)),
    [[100, 0, 0, 255], BLUE],
  ],
  [
    'a subtracted layer',
    sprite(32, layer(), layer({ blend: 17 }), BOTH, cel(1, 0, 1, GREY)),
    [[155, 0, 0, 255], BLUE],
  ],
  ['a faint layer', sprite(32, layer({ opacity: 51 }), cel(0, 0, 1, RED)), [[51, 0, 0, 51], CLEAR]],
  ['indexed colour', sprite(8, PALETTE, layer(), cel(0, 0, 2, [0, 1])), [CLEAR, BLUE]],
  ['greys', sprite(16, layer(), cel(0, 1, 1, [100, 255])), [CLEAR, GREY]],
  [
    'a mirrored tile of a tilemap',
    sprite(32, TILESET, layer({ type: 2 }), cel(0, 0, 1, dword(0x101), MASKS)),
    [BLUE, RED],
  ],
])('an Aseprite file shows %s', async (_, bytes, pixels) => {
  const path = await saved(bytes)
  expect(await nodeHost.imageSize(path)).toEqual({ width: 2, height: 1 })
  expect(await pixelsOfImage(path, nodeHost)).toMatchObject({
    pixels: new Uint32Array(Uint8Array.from(pixels.flat()).buffer),
  })
})

test('one that is cut short is damaged', async () => {
  const path = await saved(sprite(32, layer(), BOTH).subarray(0, -4))
  expect(await pixelsOfImage(path, nodeHost)).toBe('damaged')
})

test('Tiled and games get a PNG, unless their own file named the sprite', async () => {
  const image = { path: await saved(sprite(32, layer(), BOTH)), width: 2, height: 1 }
  const layers = [
    { ...layerDefaults(1, 'Sky'), type: 'image', image, repeatX: false, repeatY: false } as const,
  ]
  const level = createLevel({ width: 1, height: 1, layers })
  const path = join(image.path, '../out')
  const artOf = async (from: typeof level, format: 'tmx' | 'tmj' | 'level' | 'belfry'): Promise<string[]> =>
    (await writeLevel(from, { path, format }, nodeHost)).companions
      .map((companion) => companion.path)
      .filter((file) => /art-\w+\.png$/.test(file))
  for (const format of ['tmx', 'tmj', 'level'] as const) expect(await artOf(level, format)).toHaveLength(1)
  expect(await artOf(level, 'belfry')).toEqual([])
  const map = `<map width="1" height="1" tilewidth="8" tileheight="8" orientation="orthogonal">
    <imagelayer name="Sky"><image source="art.aseprite"/></imagelayer></map>`
  const opened = await readLevel({ path, bytes: Buffer.from(map) }, nodeHost)
  expect(await artOf(opened.level, 'tmx')).toEqual([])
})
