import { produce } from 'immer'
import { describe, expect, test } from 'vitest'
import { BUILT_IN_TILESET, builtInCell } from '../../level/builtInTiles'
import { EVERY_FEATURE } from './testing/everyFeature'
import { blankPng, contentOf, csvLayer, openMap, SHEET, tmx } from './testing/project'
import { embedUnsavedTilesets, readTilesetFile, rereadTilesetFile, writeTilesetFile } from './tilesetFile'

const THINGS = '/game/sets/things.tsx'
const openEverything = () => openMap(EVERY_FEATURE['/game/map.tmx'], EVERY_FEATURE)
const withWall = (level) => produce(level, (draft) => void (draft.tilesets[1].tiles[0].role = 'wall'))
const textOf = (bytes) => new TextDecoder().decode(bytes)

test.each(['/game/a.tsx', '/game/sets/a.TSJ'])('a tileset written to %s reads back whole', async (path) => {
  const { level, host } = await openEverything()
  for (const given of level.tilesets) {
    const { bytes, companions } = await writeTilesetFile(given, path, host)
    expect(companions).toEqual([])
    expect(textOf(bytes)[0]).toBe(path.endsWith('tsx') ? '<' : '{')
    const { tileset } = await readTilesetFile({ path, bytes }, host, given.slot)
    expect(contentOf(tileset)).toEqual({ ...contentOf(given), file: path })
  }
})

describe('an external tileset', () => {
  test('is written once edited with nothing else changed, and never by its map', async () => {
    const { level, save, host } = await openEverything()
    const { text, companions } = await save(withWall(level))
    expect([text, companions]).toEqual([EVERY_FEATURE['/game/map.tmx'], []])
    const role = '  <properties>\n   <property name="belfry:role" value="wall"/>\n  </properties>\n'
    const fileOf = async ({ tilesets }) =>
      textOf((await writeTilesetFile(tilesets[1], THINGS, host, level)).bytes)
    expect(await fileOf(withWall(level))).toBe(EVERY_FEATURE[THINGS].replace('<tile id="0">\n', `$&${role}`))
    expect(await fileOf(level)).toBe(EVERY_FEATURE[THINGS])
  })

  test('goes inside an export only where its file is different or gone', async () => {
    const { level, host, files } = await openEverything()
    expect((await embedUnsavedTilesets(level, host)).level).toBe(level)
    const edited = await embedUnsavedTilesets(withWall(level), host)
    expect(edited.notes).toEqual([expect.stringContaining('things.tsx')])
    expect(contentOf(edited.level.tilesets[1])).toEqual({
      ...contentOf(withWall(level).tilesets[1]),
      file: undefined,
    })
    delete files[THINGS]
    expect((await embedUnsavedTilesets(level, host)).level.tilesets[1].file).toBeUndefined()
  })

  test('is made from an embedded one that is given a file', async () => {
    const { level, save, open, files, host } = await openEverything()
    const shared = produce(level, (draft) => void (draft.tilesets[0].file = '/game/sets/tiles.tsx'))
    files['/game/sets/tiles.tsx'] = (
      await writeTilesetFile(shared.tilesets[0], '/game/sets/tiles.tsx', host)
    ).bytes
    expect((await save(shared)).text).toContain('<tileset firstgid="1" source="sets/tiles.tsx"/>')
    expect(contentOf((await open()).level)).toEqual(contentOf(shared))
  })

  test('keeps its firstgid when it is reloaded', async () => {
    const { level, save, host } = await openEverything()
    const source = { path: THINGS, bytes: Buffer.from(EVERY_FEATURE[THINGS]) }
    const tilesets = level.tilesets.with(1, await rereadTilesetFile(level.tilesets[1], source, host, level))
    expect((await save({ ...level, tilesets })).text).toBe(EVERY_FEATURE['/game/map.tmx'])
  })
})

describe('firstgids', () => {
  const firstGids = ({ text }) => Array.from(text.matchAll(/firstgid="(\d+)"/g), ([, gid]) => Number(gid))

  test('stay when a sheet was larger than its range all along', async () => {
    const { level, save } = await openMap(
      tmx(SHEET + SHEET.replace('firstgid="1"', 'firstgid="5"') + csvLayer('4,5')),
    )
    expect(firstGids(await save(level))).toEqual([1, 5])
  })

  test('stay when a tileset is added, wherever it is listed, and leave room for cells of a missing one', async () => {
    const { level, save } = await openMap(tmx(`<tileset firstgid="1" source="gone.tsx"/>${csvLayer('40,0')}`))
    const added = {
      ...level,
      tilesets: [BUILT_IN_TILESET, ...level.tilesets],
      cliffTile: builtInCell('coin'),
    }
    expect(firstGids(await save(added))).toEqual([1, 41])
  })
})

test.each(['/game/a.tsx', '/game/a.tsj'])("%s never gives a removed tile's id to another", async (path) => {
  const { level, host } = await openEverything()
  const { bytes } = await writeTilesetFile({ ...level.tilesets[1], nextTileId: 9 }, path, host)
  expect((await readTilesetFile({ path, bytes }, host, 2)).tileset).toMatchObject({
    nextTileId: 9,
    properties: [],
  })
})

test('a TSJ gets a stored image as a file beside it and names what it leaves out, where a TSX holds both', async () => {
  const png = Buffer.from(blankPng(32, 16))
  const { level, host } = await openMap(
    tmx(`<tileset firstgid="1" name="inside" tilewidth="16" tileheight="16">
    <properties><property name="glow" type="class" propertytype="Light">
    <properties><property name="tint" type="color" value="#ff102030"/></properties></property></properties>
    <image format="png"><data encoding="base64">${png.toString('base64')}</data></image></tileset>`),
  )
  const { bytes, companions, losses } = await writeTilesetFile(level.tilesets[0], '/game/sets/a.tsj', host)
  expect(companions.map(({ path, bytes }) => [path, Buffer.from(bytes)])).toEqual([
    [`/game/sets/${JSON.parse(textOf(bytes)).image}`, png],
  ])
  expect(losses).toEqual([expect.stringContaining('the class "Light"')])
  expect(await writeTilesetFile(level.tilesets[0], '/game/a.tsx', host)).toMatchObject({
    companions: [],
    losses: [],
  })
})
