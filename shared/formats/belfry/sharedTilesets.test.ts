import { expect, test } from 'vitest'
import { memoryHost, readFrom, writeAs } from '../testing/memoryHost'
import { writeTilesetFile } from '../tiled/tilesetFile'

const PATH = '/game/cave.tsx'
const tsx = (name) => `<tileset name="${name}" tilewidth="16" tileheight="16" tilecount="0" columns="0"/>`
const tileset = {
  type: 'collection',
  slot: 5,
  name: 'stored',
  file: 'cave.tsx',
  tileWidth: 16,
  tileHeight: 16,
}
const LEVEL = JSON.stringify({ format: 'belfry', version: 1, width: 1, height: 1, tilesets: [tileset] })

test("the tileset's file has the last word, and a level's writer never touches it", async () => {
  const host = memoryHost({ [PATH]: tsx('on disk') })
  const { level } = await readFrom(LEVEL, '/game/level', host)
  expect(level.tilesets).toMatchObject([{ name: 'on disk', slot: 5 }])
  const changedElsewhere = memoryHost({ [PATH]: tsx('newer') })
  expect((await writeAs(level, 'belfry', {}, changedElsewhere)).companions).toEqual([])
  const edited = { ...level, tilesets: [{ ...level.tilesets[0], name: 'edited' }] }
  expect((await writeAs(edited, 'belfry', {}, host)).companions).toEqual([])
})

test.each([{}, { [PATH]: '<tileset' }])(
  "a missing or broken file leaves the level's own copy",
  async (files) => {
    const { level, warnings } = await readFrom(LEVEL, '/game/level', memoryHost(files))
    expect([level.tilesets[0].name, warnings]).toEqual(['stored', [expect.stringContaining(PATH)]])
  },
)

test('tiles that a narrower sheet cut off keep what was set on them', async () => {
  const sheet = {
    ...tileset,
    type: 'sheet',
    image: 'a.png',
    imageWidth: 16,
    imageHeight: 32,
    columns: 3,
    rows: 2,
  }
  const stored = {
    ...JSON.parse(LEVEL),
    tilesets: [
      {
        ...sheet,
        tiles: [
          { id: 1, role: 'wall' },
          { id: 3, role: 'coin' },
        ],
      },
    ],
  }
  const { level } = await readFrom(JSON.stringify(stored))
  const { text } = await writeAs(level, 'belfry')
  const again = await readFrom(
    text,
    '/game/level',
    memoryHost({ [PATH]: (await writeTilesetFile(level.tilesets[0], PATH, memoryHost())).bytes }),
  )
  expect(again.level.tilesets[0].tiles).toMatchObject({ 1: { role: 'wall' }, 3: { role: 'coin' } })
})
