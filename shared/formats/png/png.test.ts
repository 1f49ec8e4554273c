import { imageSize } from 'image-size'
import { expect, test } from 'vitest'
import { loadImages } from '../../draw/loadImages'
import { createPicture } from '../../draw/picture'
import { difference } from '../../draw/testing/pictures'
import { createLevel } from '../../level/createLevel'
import { towerFromRows } from '../../play/testing/towerFromRows'
import { levelFromRows } from '../../testing/levelFromRows'
import { imageTag, mapOf, SHEET, sheetTag, tilesTag } from '../testing/artMaps'
import { memoryHost, readFrom, writeAs } from '../testing/memoryHost'

test('a picture of several strips decodes to the pixels that were drawn', async () => {
  const level = levelFromRows(Array.from({ length: 41 }, (_, y) => (y % 3 ? '.#o~ ' : '..T..').repeat(8)))
  const host = memoryHost()
  const decoded = await host.decodeImage((await writeAs(level, 'png')).bytes)
  const drawn = createPicture(level, (await loadImages(level, host)).images).drawStrip(0, 41 * 32)
  expect([decoded.width, decoded.height]).toEqual([40 * 32, 41 * 32])
  const differs = (pixel, i) =>
    pixel >>> 24 === 255 ? pixel !== decoded.pixels[i] : pixel >>> 24 !== decoded.pixels[i] >>> 24
  expect(drawn.pixels.findIndex(differs)).toBe(-1)
})

test('a picture that is too large is refused with a scale that fits', async () => {
  const level = createLevel({ width: 1500, height: 1 })
  await expect(writeAs(level, 'png')).rejects.toThrow(/48000 × 32 px.*--scale 0\.34$/)
  expect(imageSize((await writeAs(level, 'png', { scale: 0.34 })).bytes).width).toBe(16320)
})

async function exportMap(map, files) {
  const plain = memoryHost(files)
  const read = []
  const { level } = await readFrom(map, '/game/map.tmx', plain)
  const host = { ...plain, readAsset: (path) => (read.push(path), plain.readAsset(path)) }
  return { ...(await writeAs(level, 'png', {}, host)), read }
}

test('only the images that are drawn are read', async () => {
  const names = ['used', 'unused', 'hidden', 'faint']
  const map = mapOf(
    ...names.slice(0, 3).map((name, i) => sheetTag(1 + 16 * i, name)),
    tilesTag(1, 2),
    tilesTag(33, 0, 'visible="0"'),
    imageTag('faint', 'opacity="0"'),
  )
  const { read, losses } = await exportMap(
    map,
    Object.fromEntries(names.map((name) => [`/game/${name}`, SHEET])),
  )
  expect([read, losses]).toEqual([['/game/used'], []])
})

test('a truncated image is named', async () => {
  const { losses } = await exportMap(mapOf(sheetTag(1, 'a.png'), tilesTag(1, 2)), {
    '/game/a.png': SHEET.subarray(0, -30),
  })
  expect(losses).toEqual(['the art of /game/a.png, which is cut short or damaged'])
})

test('the text and shapes on show are named as left out', async () => {
  const objects = `<objectgroup><object id="1"><text>Hello</text></object><object id="2"><ellipse/></object>
    <object id="3"><point/></object><object id="4" gid="1"/><object id="5" visible="0"/></objectgroup>
    <objectgroup visible="0"><object id="6"/></objectgroup>`
  const { losses } = await exportMap(mapOf(sheetTag(1, 'a.png'), objects), { '/game/a.png': SHEET })
  expect(losses).toEqual(['1 text object', '2 shapes with no tile to show'])
})

test('turning a tower brings its far side to the front', async () => {
  const host = memoryHost()
  const draw = async (row, turn) => {
    const { bytes } = await writeAs(towerFromRows([row]), 'png', { view: 'tower', turn }, host)
    return host.decodeImage(bytes)
  }
  const coinShows = async (turn) =>
    difference(await draw('    o           ', turn), await draw(' '.repeat(16), turn)) > 0
  expect(await Promise.all([90, 270, -90, 450].map(coinShows))).toEqual([true, false, false, true])
})
