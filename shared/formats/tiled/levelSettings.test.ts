import { produce } from 'immer'
import { describe, expect, test } from 'vitest'
import { builtInSheetBytes } from '../../draw/builtInArt'
import { builtInCell, BUILT_IN_TILESET } from '../../level/builtInTiles'
import { DEFAULT_TOWER_COLORS } from '../../level/createLevel'
import { TOWER_PHYSICS } from '../../level/physics'
import { levelFromRows } from '../../testing/levelFromRows'
import { blankPng, contentOf, csvLayer, openMap, project, SHEET, tmx } from './testing/project'

const ROWS = ['####', '#@o~', '#T>H']
const ownNames = (text) => JSON.parse(text).properties?.map(({ name }) => name)

describe.each(['/game/map.tmx', '/game/map.tmj'])("a level of Belfry's own in %s", (path) => {
  test('comes back whole, with the built-in tileset', async () => {
    const sound = { name: 'sound', type: 'file', value: '/game/ding.ogg' }
    const level = levelFromRows(ROWS, {
      name: 'The <Cellar>',
      wrap: true,
      neighbours: 6,
      mode: 'platform',
      physics: { ...TOWER_PHYSICS, gravity: 9.8 },
      shadows: { enabled: false, length: 1, strength: 0 },
      towerColors: DEFAULT_TOWER_COLORS,
      objectTypes: [
        { name: 'Gem', color: '#00ffff', cell: builtInCell('coin'), role: 'coin', properties: [sound] },
      ],
      enums: [{ name: 'Mood', values: ['calm', '"wild"'] }],
    })
    const game = project()
    const { companions, losses } = await game.save(level, path)
    expect(companions).toEqual([{ path: '/game/belfry-tiles.png', bytes: await builtInSheetBytes() }])
    const opened = await game.open(path)
    expect([losses, opened.warnings]).toEqual([[], []])
    expect(contentOf(opened.level)).toEqual(contentOf(level))
    expect(opened.level.tilesets[0]).toBe(BUILT_IN_TILESET)
    const first = game.files[path]
    expect((await game.save(opened.level, path)).bytes).toEqual(first)
  })

  test('keeps a repainted sheet as a tileset of its own', async () => {
    const game = project()
    await game.save(levelFromRows(ROWS), path)
    game.files['/game/belfry-tiles.png'] = blankPng(512, 608)
    const { level } = await game.open(path)
    expect(level.tilesets).toMatchObject([{ slot: 2, tiles: { 64: { role: 'wall' } } }])
    expect((await game.save(level, path)).companions).toEqual([])
  })
})

test('the built-in tileset keeps what was added to it in Tiled', async () => {
  const game = project()
  const { text } = await game.save(levelFromRows(ROWS))
  game.files['/game/map.tmx'] = text.replace('<tile id="3">', '<tile id="3" type="Trap">')
  expect((await game.save((await game.open()).level)).text).toContain('<tile id="3" type="Trap">')
})

test('only what is unusual becomes a property', async () => {
  const save = (settings) =>
    project().save(levelFromRows(ROWS, { name: 'map', ...settings }), '/game/map.tmj')
  expect(ownNames((await save({})).text)).toBeUndefined()
  const unusual = await save({ wrap: true, physics: { ...TOWER_PHYSICS, runSpeed: 3 } })
  expect(ownNames(unusual.text)).toEqual(['belfry:physics.runSpeed', 'belfry:wrap'])
  const { level, save: saveAs } = await openMap(tmx(SHEET, { orientation: 'hexagonal' }))
  expect((await saveAs(level, '/game/another-name.tmj')).text).not.toContain('belfry')
})

test('roles, labels and art shapes are properties of their layer, tile and tileset', async () => {
  const { level, save, open } = await openMap(tmx(SHEET + csvLayer('1,2')))
  const edited = produce(level, (draft) => {
    draft.layers[0].role = 'wall'
    draft.tilesets[0].tiles[3] = { role: 'water', label: 'W', properties: [] }
    Object.assign(draft.tilesets[0], { art: 'hex', footprint: { width: 14, height: 12 } })
  })
  expect((await save(edited)).text).toMatch(
    /<layer name="Ground".*>\s*<properties>\s*<property name="belfry:role" value="wall"\/>/,
  )
  expect(contentOf((await open()).level)).toEqual(contentOf(edited))
})

test('a value that Belfry cannot use is named and kept, until the setting replaces it', async () => {
  const { level, warnings, save } = await openMap(
    tmx('<group><properties><property name="belfry:role" value="lava"/></properties></group>'),
  )
  expect(warnings).toEqual([expect.stringContaining('"lava" as belfry:role')])
  expect((await save(level)).text).toContain('"lava"')
  const { text } = await save(produce(level, (draft) => void (draft.layers[0].role = 'wall')))
  expect(text.match(/belfry:role.*/g)).toEqual(['belfry:role" value="wall"/>'])
})

test('a setting that the file states as usual can still be changed', async () => {
  const { level, save } = await openMap(
    tmx('<properties><property name="belfry:wrap" type="bool" value="false"/></properties>'),
  )
  expect((await save(level)).text).toContain('value="false"')
  expect((await save({ ...level, wrap: true })).text.match(/value="\w+"/g)).toEqual(['value="true"'])
})
