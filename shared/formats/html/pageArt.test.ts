import { expect, test } from 'vitest'
import { pngChunks } from '../../draw/pngChunks'
import { levelFromRows } from '../../testing/levelFromRows'
import { VIEW_IDS } from '../../views/viewId'
import { imageTag, mapOf, SHEET, sheetTag, tilesTag } from '../testing/artMaps'
import { memoryHost, readFrom, writeAs } from '../testing/memoryHost'

const host = memoryHost({ '/game/a.png': SHEET, '/game/b.png': SHEET })
const FLOOR = sheetTag(1, 'a.png') + tilesTag(1, 1)

/** `tiles` lists, for each of the user's images in the page, the tiles of `SHEET` that it shows. */
async function exportPage(map, options = {}) {
  const { level } = await readFrom(map, '/game/map.tmx', host)
  const written = await writeAs(level, 'html', options, host)
  const files = JSON.parse(/id="belfry-data">(.*?)<\/script>/s.exec(written.text)[1])
    .images.filter(([name]) => !name.startsWith('belfry:'))
    .map(([, base64]) => Buffer.from(base64, 'base64'))
  const bitmaps = await Promise.all(files.map((file) => host.decodeImage(file)))
  const tiles = bitmaps.map(({ pixels }) =>
    [...new Set(pixels)].filter(Boolean).map((pixel) => (pixel & 255) - 100),
  )
  return { ...written, files, bitmaps, tiles }
}

test('a page holds the tiles in sight and their frames, in place, and nothing else of the file', async () => {
  const frames =
    '<tile id="1"><animation><frame tileid="1" duration="9"/><frame tileid="6" duration="9"/></animation></tile>'
  const objects = '<objectgroup><object id="1" gid="9"/><object id="2" gid="12" visible="0"/></objectgroup>'
  const { tiles, files, bitmaps } = await exportPage(
    mapOf(sheetTag(1, 'a.png', frames), tilesTag(2, 2), tilesTag(15, 16, 'visible="0"'), objects),
  )
  expect(tiles).toEqual([[1, 6, 8]])
  expect(bitmaps[0].pixels[4 * bitmaps[0].width + 8] & 255).toBe(106)
  expect(new Set(pngChunks(files[0]).map(({ type }) => type))).toEqual(new Set(['IHDR', 'IDAT', 'IEND']))
})

test("a collection's tile brings only its part of an image", async () => {
  const tileset = `<tileset firstgid="1" name="Parts" tilewidth="4" tileheight="4" columns="0">
    <tile id="0" x="4" y="4" width="4" height="4"><image source="a.png"/></tile></tileset>`
  expect((await exportPage(mapOf(tileset, tilesTag(1, 1)))).tiles).toEqual([[5]])
})

test.each(VIEW_IDS)('an image layer brings what lies in the level, in the %s view', async (view) => {
  const { tiles } = await exportPage(mapOf(FLOOR, imageTag('b.png', 'offsetx="-4" offsety="-8"')), { view })
  expect(tiles[1]).toEqual([9, 10])
})

test('a repeating image layer keeps its length', async () => {
  const { tiles, bitmaps } = await exportPage(mapOf(FLOOR, imageTag('b.png', 'repeatx="1"')))
  expect([tiles[1], bitmaps[1].width]).toEqual([[0, 1, 2, 3], 16])
})

test.each(['opacity="0.001"', 'tintcolor="#00ffffff"', 'offsetx="9000"'])(
  'an image layer with %s brings no pixels, but its file is owned up to',
  async (attributes) => {
    const { tiles, publishedArt } = await exportPage(mapOf(FLOOR, imageTag('b.png', attributes)))
    expect([tiles, publishedArt]).toEqual([[[0]], ['/game/a.png', '/game/b.png']])
  },
)

test("a file that can't be read as art isn't published", async () => {
  const { publishedArt } = await exportPage(
    mapOf(FLOOR, imageTag('gone.png'), imageTag('lost.png', 'opacity="0"')),
  )
  expect(publishedArt).toEqual(['/game/a.png'])
})

test('a monster on a hidden layer keeps its art, since play draws it', async () => {
  const { level } = await readFrom(
    mapOf(sheetTag(1, 'a.png'), tilesTag(4, 0, 'visible="0"')),
    '/game/map.tmx',
    host,
  )
  const haunted = { ...level, mode: 'platform', layers: [{ ...level.layers[0], role: 'block' }] }
  expect((await writeAs(haunted, 'html', {}, host)).publishedArt).toEqual(['/game/a.png'])
})

test("a page that couldn't start is refused", async () => {
  await expect(writeAs(levelFromRows(['##']), 'html')).rejects.toThrow(/^\/game\/level: .*nowhere to walk/)
})
