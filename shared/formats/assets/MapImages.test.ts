import { createCanvas } from '@napi-rs/canvas'
import { expect, test, vi } from 'vitest'
import { pixelsOfImage } from '../../draw/loadImages'
import { rgba } from '../../draw/pixel'
import { memoryHost, readFrom, writeAs } from '../testing/memoryHost'
import { csvLayer, tmx } from '../tiled/testing/project'
import { withMapImages } from './withMapImages'

const [RED, GREEN, BLUE] = [rgba(255, 0, 0), rgba(0, 255, 0), rgba(0, 0, 255)]

function redAndGreen() {
  const context = createCanvas(2, 1).getContext('2d')
  for (const [x, color] of ['#f00', '#0f0'].entries()) {
    context.fillStyle = color
    context.fillRect(x, 0, 1, 1)
  }
  return context.canvas.encodeSync('png')
}

const sheet = (source, width = 1, firstgid = 1) =>
  `<tileset firstgid="${firstgid}" tilewidth="${width}" tileheight="1"><image source="${source}"/></tileset>`
const row = (tilesets, gids, more = {}) =>
  tmx(tilesets + csvLayer(gids), { width: gids.length, tilewidth: 1, tileheight: 1, ...more })
const hostOf = (files) => withMapImages(memoryHost({ '/game/art.png': redAndGreen(), ...files }))

test('a tileset whose image is a map is cut from the picture of that map, on its background', async () => {
  const host = hostOf({
    '/game/inner.tmx': row(sheet('art.png'), [2, 0, 1, 1], { backgroundcolor: '#0000ff' }),
    '/game/middle.tmx': row(sheet('inner.tmx', 2), [2, 1], { tilewidth: 2 }),
  })
  const { level, warnings } = await readFrom(row(sheet('middle.tmx'), [4, 3, 1]), '/game/map.tmx', host)
  const { bytes, losses } = await writeAs(level, 'png', {}, host)
  expect([warnings, losses]).toEqual([[], []])
  expect(Uint32Array.from((await host.decodeImage(bytes)).pixels)).toEqual(Uint32Array.of(BLUE, GREEN, RED))
  expect((await writeAs(level, 'tmx', {}, host)).text).toContain('source="middle.tmx"')
})

test.each([
  ['directly', { '/game/a.tmx': row(sheet('a.tmx'), [1]) }],
  ['through another', { '/game/a.tmx': row(sheet('b.tmx'), [1]), '/game/b.tmx': row(sheet('a.tmx'), [1]) }],
])('a map that includes itself %s opens, with a warning', async (_, files) => {
  const host = hostOf(files)
  const { warnings } = await readFrom(files['/game/a.tmx'], '/game/a.tmx', host)
  expect(warnings).toEqual([expect.stringContaining('includes itself')])
  expect(await pixelsOfImage('/game/a.tmx', host)).toBe('damaged')
})

test('a map that includes itself under ever longer paths is given up', async () => {
  const endless = new TextEncoder().encode(row(sheet('link/a.tmx'), [1]))
  expect(
    await withMapImages({ ...memoryHost(), readAsset: async () => endless }).imageSize('/a.tmx'),
  ).toBeNull()
})

test('a map that many others include is read once', async () => {
  const plain = memoryHost({
    '/game/art.png': redAndGreen(),
    '/game/a.tmx': row(sheet('b.tmx') + sheet('c.tmx', 1, 2), [1, 2]),
    '/game/b.tmx': row(sheet('c.tmx'), [1]),
    '/game/c.tmx': row(sheet('art.png'), [1]),
  })
  const readAsset = vi.fn(plain.readAsset)
  expect(await pixelsOfImage('/game/a.tmx', { ...withMapImages(plain), readAsset })).toMatchObject({
    width: 2,
  })
  expect(readAsset.mock.calls.map(String).toSorted()).toEqual(
    ['a.tmx', 'art.png', 'b.tmx', 'c.tmx'].map((name) => `/game/${name}`),
  )
})

test('a map that lacks its own art is no sheet', async () => {
  const sized = sheet('gone.png').replace('/>', ' width="1" height="1"/>')
  expect(await pixelsOfImage('/game/a.tmx', hostOf({ '/game/a.tmx': row(sized, [1]) }))).toBe('damaged')
})
