import { decode, decodeFrames } from 'modern-gif'
import { describe, expect, test } from 'vitest'
import { imagePathsOf } from '../draw/loadImages'
import { relocateImages } from '../edit/tilesets/relocateImages'
import { levelToParts, partsToLevel } from '../level/levelParts'
import { NEW_TOWER_LOOK } from '../level/towerLook'
import { mergeValue } from '../merge/mergeValue'
import { Referee } from '../merge/Referee'
import { levelFromRows } from '../testing/levelFromRows'
import { parallaxOrigin } from './parallaxOrigin'
import { mapOf, SHEET } from './testing/artMaps'
import { memoryHost, readFrom, writeAs } from './testing/memoryHost'

const SKY = '/game/art/sky.png'
const host = memoryHost({ [SKY]: SHEET })
const towerLook = {
  ...NEW_TOWER_LOOK,
  base: 'sea',
  sky: 'night',
  skyImage: SKY,
  columnWidth: 40,
  rowHeight: 32,
}
const plain = levelFromRows(['      ', '  o   ', '  ##  ', '@     '], { wrap: true, mode: 'platform' })
const tower = { ...plain, towerLook }

describe('a tower’s look', () => {
  test.each(['belfry', 'level', 'tmx', 'tmj'])(
    'comes back from %s, and its sky moves with the file',
    async (format) => {
      const { text, losses } = await writeAs(tower, format, {}, host)
      expect(losses).toEqual([])
      expect(text).not.toContain(SKY)
      const { level } = await readFrom(text, '/moved/level', host)
      expect(level.towerLook).toEqual({ ...towerLook, skyImage: '/moved/art/sky.png' })
      expect(level.properties).toEqual([])
    },
  )

  test.each(['tower', 'txt'])('is named as a loss by %s', async (format) => {
    expect((await writeAs(tower, format)).losses.join()).toContain("the tower's look")
  })

  test('is refused with its cause when a size is out of range', async () => {
    const json = JSON.parse((await writeAs(tower, 'belfry')).text)
    const broken = JSON.stringify({ ...json, towerLook: { rowHeight: 0 } })
    await expect(readFrom(broken)).rejects.toThrow(/rowHeight/)
  })

  test('is recovered, and merges setting by setting', () => {
    expect(partsToLevel(levelToParts(tower)).towerLook).toEqual(towerLook)
    const sides = {
      base: towerLook,
      ours: { ...towerLook, top: 'flat' },
      theirs: { ...towerLook, sky: 'day' },
    }
    expect(mergeValue(sides, '', new Referee())).toEqual({ ...towerLook, top: 'flat', sky: 'day' })
  })
})

describe('a sky image', () => {
  test('is watched, can be located anew, and is missed when gone', async () => {
    expect(imagePathsOf(tower)).toContain(SKY)
    const moves = new Map([[SKY, { path: '/new.png', width: 1, height: 1 }]])
    expect(relocateImages(tower, moves).towerLook.skyImage).toBe('/new.png')
    expect((await readFrom((await writeAs(tower, 'belfry')).text)).warnings.join()).toContain('sky.png')
    expect((await writeAs(tower, 'png', { view: 'tower', scale: 0.1 })).losses.join()).toContain('sky.png')
  })

  test('is published by a page that shows it, and by no other', async () => {
    expect((await writeAs(tower, 'html', {}, host)).publishedArt).toEqual([SKY])
    expect((await writeAs(tower, 'html', { view: 'square' }, host)).publishedArt).toEqual([])
  })
})

describe('a picture', () => {
  test('of the tower unrolled is as wide as the tower is round, with each cell in its place', async () => {
    const { bytes } = await writeAs(tower, 'png', { unroll: true }, host)
    const bare = await writeAs({ ...tower, layers: [] }, 'png', { unroll: true, shadows: false }, host)
    const [picture, wall] = [await host.decodeImage(bytes), await host.decodeImage(bare.bytes)]
    expect(picture.width).toBe(6 * 40)
    const differs = (x) =>
      picture.pixels.some((pixel, i) => i % picture.width === x && pixel !== wall.pixels[i])
    expect([20, 100, 140, 220].map(differs)).toEqual([true, true, true, false])
  })

  test('of the tower turning loops, and its sky stays still', async () => {
    const { bytes } = await writeAs(tower, 'gif', { scale: 0.15, rows: { first: 1, last: 2 } }, host)
    expect(decode(bytes)).toMatchObject({ looped: true, height: Math.round(2 * 32 * 0.15) })
    const frames = decodeFrames(bytes)
    expect(frames).toHaveLength(90)
    expect(frames[45].data).not.toEqual(frames[0].data)
    expect(frames[45].data.subarray(0, 40)).toEqual(frames[0].data.subarray(0, 40))
  })

  test.each([
    [{ scale: 8 }, /over the limit.*--scale 1\./],
    [{ rows: { first: 2, last: 4 } }, /rows 2 to 4 aren't in the level/],
  ])('of the tower turning refuses %j', async (options, message) => {
    await expect(writeAs(tower, 'gif', options, host)).rejects.toThrow(message)
  })
})

test('a Tiled map’s parallax origin is the one that it states', async () => {
  const map = mapOf().replace('<map ', '<map parallaxoriginx="24" parallaxoriginy="8" ')
  expect(parallaxOrigin((await readFrom(map, '/game/map.tmx')).level)).toEqual({ x: 24, y: 8 })
})
