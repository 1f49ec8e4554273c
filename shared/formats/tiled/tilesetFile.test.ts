import { produce } from 'immer'
import { describe, expect, test } from 'vitest'
import { BUILT_IN_TILESET } from '../../level/builtInTiles'
import { EVERY_FEATURE } from './testing/everyFeature'
import { contentOf, csvLayer, openMap, SHEET, tmx } from './testing/project'
import { readTilesetFile, withReloadedTileset, writeTilesetFile } from './tilesetFile'

const THINGS = '/game/sets/things.tsx'
const openEverything = () => openMap(EVERY_FEATURE['/game/map.tmx'], EVERY_FEATURE)
const withWall = (level) => produce(level, (draft) => void (draft.tilesets[1].tiles[0].role = 'wall'))
const textOf = (bytes) => new TextDecoder().decode(bytes)

test.each(['/game/a.tsx', '/game/sets/a.TSJ'])('a tileset written to %s reads back whole', async (path) => {
  const { level, host } = await openEverything()
  for (const given of level.tilesets) {
    const bytes = writeTilesetFile(given, path)
    expect(textOf(bytes)[0]).toBe(path.endsWith('tsx') ? '<' : '{')
    const { tileset } = await readTilesetFile({ path, bytes }, host, given.slot)
    expect(contentOf(tileset)).toEqual({ ...contentOf(given), file: path })
  }
})

describe('an external tileset', () => {
  test('is written with the map once edited, with nothing else changed', async () => {
    const { level, save } = await openEverything()
    const { text, companions } = await save(withWall(level))
    expect(text).toBe(EVERY_FEATURE['/game/map.tmx'])
    expect(companions).toMatchObject([{ path: THINGS, kind: 'tileset' }])
    const role = '  <properties>\n   <property name="belfry:role" value="wall"/>\n  </properties>\n'
    expect(textOf(companions[0].bytes)).toBe(EVERY_FEATURE[THINGS].replace('<tile id="0">\n', `$&${role}`))
    expect((await save(withWall(level))).companions).toEqual([])
  })

  test('is left alone if only another program has changed it', async () => {
    const { level, save, files } = await openEverything()
    files[THINGS] = files[THINGS].replace('name="things"', 'name="theirs"')
    expect((await save(level)).companions).toEqual([])
  })

  test('is left alone once its edit is saved, so that a later one by someone else survives', async () => {
    const { level, save, files } = await openEverything()
    const edited = withWall(level)
    await save(edited)
    files[THINGS] = textOf(files[THINGS]).replace('name="things"', 'name="theirs"')
    expect((await save(edited, '/game/map.tmx', { savedTilesets: edited.tilesets })).companions).toEqual([])
  })

  test('is written again when a saved edit is undone', async () => {
    const { level, save, files } = await openEverything()
    await save(withWall(level))
    await save(level, '/game/map.tmx', { savedTilesets: withWall(level).tilesets })
    expect(textOf(files[THINGS])).toBe(EVERY_FEATURE[THINGS])
  })

  test('is made from an embedded one that is given a file', async () => {
    const { level, save, open } = await openEverything()
    const shared = produce(level, (draft) => void (draft.tilesets[0].file = '/game/sets/tiles.tsx'))
    expect((await save(shared)).text).toContain('<tileset firstgid="1" source="sets/tiles.tsx"/>')
    expect(contentOf((await open()).level)).toEqual(contentOf(shared))
  })

  test('keeps its firstgid when it is reloaded', async () => {
    const { level, save, host } = await openEverything()
    const { tileset } = await readTilesetFile(
      { path: THINGS, bytes: Buffer.from(EVERY_FEATURE[THINGS]) },
      host,
      9,
    )
    const tilesets = level.tilesets.with(1, withReloadedTileset(level.tilesets[1], tileset))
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
    expect(firstGids(await save({ ...level, tilesets: [BUILT_IN_TILESET, ...level.tilesets] }))).toEqual([
      1, 41,
    ])
  })
})

test.each(['/game/a.tsx', '/game/a.tsj'])("%s never gives a removed tile's id to another", async (path) => {
  const { level, host } = await openEverything()
  const bytes = writeTilesetFile({ ...level.tilesets[1], nextTileId: 9 }, path)
  expect((await readTilesetFile({ path, bytes }, host, 2)).tileset).toMatchObject({
    nextTileId: 9,
    properties: [],
  })
})
