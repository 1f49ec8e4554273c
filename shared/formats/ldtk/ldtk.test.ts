import { describe, expect, test } from 'vitest'
import { loadImages } from '../../draw/loadImages'
import { createPicture } from '../../draw/picture'
import { channels } from '../../draw/testing/pictures'
import { resizeLevel } from '../../edit/levels/reshape'
import { addEntry, changeEntry, removeEntries } from '../../edit/project/entries'
import { finishJob } from '../../job'
import { makeCell } from '../../level/cell'
import { createTileLayer } from '../../level/createLevel'
import { GridWriter } from '../../level/GridWriter'
import { allObjects, mapObjects, withCells } from '../../level/layerTree'
import { valueLayersOf } from '../../level/values'
import { MAIN_WORLD } from '../../project/createProject'
import { differences, disk } from './testing/disk'
import { ART, externalFiles, filesOf, PATH, smallProject } from './testing/smallProject'

const textOf = (content) => Buffer.from(content).toString()
const moved = (level) => mapObjects(level, (object) => ({ ...object, x: object.x - 8 }))

async function opened(files = filesOf(smallProject())) {
  const tools = disk(files)
  return { ...tools, game: await tools.open(PATH) }
}

describe('reading', () => {
  test('gives each kind of field as a property', async () => {
    const { game } = await opened()
    const [[door], [other]] = game.levels.map(allObjects)
    const members = (fields) => Object.entries(fields).map(([name, value]) => ({ name, type: 'int', value }))
    expect(door).toMatchObject({ className: 'Door', x: 16, y: 8, width: 8, height: 16 })
    expect(door.properties).toEqual([
      { name: 'count', type: 'int', value: 3 },
      { name: 'speed', type: 'float', value: 0.5 },
      { name: 'open', type: 'bool', value: true },
      { name: 'note', type: 'string', value: 'Héllo\nthere' },
      { name: 'tint', type: 'color', value: '#ff8800' },
      { name: 'script', type: 'file', value: '/game/code/door.lua' },
      { name: 'key', type: 'enum', typeName: 'Key', value: 'Gold' },
      { name: 'goal', type: 'class', typeName: 'Point', value: members({ cx: 1, cy: 2 }) },
      {
        name: 'icon',
        type: 'class',
        typeName: 'Tile',
        value: members({ tilesetUid: 1, x: 8, y: 0, w: 16, h: 8 }),
      },
      { name: 'to', type: 'object', value: other.id, level: 'b' },
    ])
    expect(other.properties).toEqual([])
  })

  test('draws tiles from their top left corners, the sheet’s cut column, and only the level’s own pixels', async () => {
    const { game, host } = await opened()
    const [level] = game.levels
    const picture = createPicture(level, (await loadImages(level, host)).images)
    const bitmap = picture.drawStrip(0, picture.height)
    const at = (x, y) => channels(bitmap, x, y)
    expect([picture.width, picture.height]).toEqual([28, 24])
    expect([at(9, 0), at(10, 0), at(17, 7), at(18, 7)]).toEqual([
      [0, 0, 0],
      [127, 0, 128],
      [127, 0, 128],
      [0, 0, 0],
    ])
    expect([at(3, 16), at(4, 16), at(16, 23)]).toEqual([
      [255, 255, 0],
      [0, 0, 0],
      [0, 255, 0],
    ])
  })

  test('warns of a missing image, and saves the project as it was', async () => {
    const { '/game/art.png': _, ...files } = filesOf(smallProject())
    const { game, save } = await opened({ ...files })
    expect(game.warnings).toEqual([expect.stringContaining('the image /game/art.png is missing')])
    expect((await save(game, { edited: { a: game.levels[0] } })).text).toBe(files[PATH])
  })

  test.each([
    [
      (json) => (json.jsonVersion = '0.8.1'),
      /LDtk 0\.8\.1 saved this project, and Belfry reads 0\.9\.3 and later/,
    ],
    [(json) => delete json.defs, /defs: this is missing/],
    [
      (json) => json.levels[1].layerInstances[2].intGridCsv.pop(),
      /line \d+, levels\[1\]\.layerInstances\[2\]\.intGridCsv: there are 11 values, but 4 × 3/,
    ],
    [
      (json) => (json.levels[0].layerInstances[0].entityInstances[0].defUid = 9),
      /entityInstances\[0\]\.defUid: the project defines no entity with the uid 9/,
    ],
    [
      (json) => (json.levels[0].layerInstances[0].entityInstances[0].fieldInstances[0].__value = 'x'),
      /__value: the field "count" should hold a number/,
    ],
    [
      (json) => (json.defs.layers[1].tilesetDefUid = 77),
      /defs\.layers\[1\]\.tilesetDefUid: the project defines no tileset/,
    ],
    [
      (json) => (json.defs.layers[2].autoRuleGroups[0].rules[0].size = 3),
      /rules\[0\]\.pattern: this doesn't fill a square/,
    ],
    [
      (json) => (json.defs.layers[2].autoRuleGroups[0].rules[0].tileXOffset = 2 ** 30),
      /rules\[0\]\.tileXOffset: /,
    ],
    [(json) => (json.levels[1].iid = 'a'), /levels\[1\]\.iid: an earlier level has the same iid/],
    [(json) => (json.levels[0].pxWid = 2 ** 30), /levels\[0\]\.pxWid: .* over the limit/],
    [
      (json) =>
        json.defs.levelFields.push({
          uid: 55,
          identifier: 'Belfry',
          type: 'F_String',
          doc: '{"level.mode":"fly"}',
        }),
      /Belfry's settings are damaged at mode/,
    ],
  ])('names the file and the place of damage: %#', async (damage, message) => {
    const json = smallProject()
    damage(json)
    await expect(opened(filesOf(json))).rejects.toThrow(new RegExp(`^${PATH}: .*${message.source}`))
  })
})

test.each([
  ['a byte order mark', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => `${text}\n`.replaceAll('\n', '\r\n')],
  ['no spaces', (text) => JSON.stringify(JSON.parse(text))],
  ['two spaces', (text) => JSON.stringify(JSON.parse(text), null, 2)],
])('a file with %s keeps that, unedited or edited', async (_, restyle) => {
  const plain = await opened()
  const text = restyle(plain.files[PATH])
  const { game, save } = await opened({ ...ART, [PATH]: text })
  expect(game.levels).toEqual(plain.game.levels)
  expect(textOf((await save(game, { edited: { a: game.levels[0] } })).bytes)).toBe(text)
  const expected = restyle((await plain.save(plain.game, { edited: { b: moved(game.levels[1]) } })).text)
  expect(textOf((await save(game, { edited: { b: moved(game.levels[1]) } })).bytes)).toBe(expected)
})

describe('saving', () => {
  test('a copy elsewhere still finds its art and files', async () => {
    const { game, save } = await opened()
    const { json } = await save(game, { path: '/copies/small.ldtk' })
    expect(json.defs.tilesets[0].relPath).toBe('../game/art.png')
    expect(json.levels[0].layerInstances[0].entityInstances[0].fieldInstances[5].__value).toBe(
      '../game/code/door.lua',
    )
  })

  test('a level that grows at its left takes its points, tiles and entities along', async () => {
    const { game, save } = await opened()
    const grown = finishJob(resizeLevel(game.levels[0], { width: 6, height: 3 }, { x: 2, y: 0 }))
    const { layerInstances, pxWid } = (await save(game, { edited: { a: grown } })).json.levels[0]
    const [door] = layerInstances[0].entityInstances
    expect([pxWid, door.px, door.fieldInstances[7].__value]).toEqual([44, [36, 24], { cx: 3, cy: 2 }])
    expect(layerInstances[1].gridTiles.map(({ px }) => px[0] + layerInstances[1].pxOffsetX)).toEqual([26, 26])
  })

  test('a second world moves the levels into worlds, and references follow', async () => {
    const { game, save, open } = await opened()
    const worlds = [...game.project.worlds, { ...MAIN_WORLD, id: 'caves', name: 'Caves' }]
    const { json } = await save(game, {
      project: changeEntry({ ...game.project, worlds }, 'b', { world: 'caves' }),
    })
    expect([json.flags, json.levels, json.worlds.map(({ levels }) => levels[0].__neighbours)]).toEqual([
      ['MultiWorlds'],
      [],
      [[], []],
    ])
    expect(
      json.worlds[0].levels[0].layerInstances[0].entityInstances[0].fieldInstances[9].__value.worldIid,
    ).toBe(json.worlds[1].iid)
    expect((await open(PATH)).levels.map(allObjects)).toEqual(game.levels.map(allObjects))
  })

  test('what was added and renamed stays so through later saves of other levels', async () => {
    const { game, save, open, files } = await opened()
    files['/game/fog.png'] = files['/game/art.png']
    const [first] = game.levels
    const art = first.tilesets.find(({ sheet }) => sheet?.image.path === '/game/art.png')
    const sheet = { ...art.sheet, image: { ...art.sheet.image, path: '/game/fog.png' } }
    const fog = { ...art, slot: 40, name: 'Fog art', sheet, tiles: {}, kept: undefined }
    const layer = createTileLayer(first.nextLayerId, 'Thick fog', first)
    const cells = new GridWriter(layer.cells)
    cells.set(1, 1, makeCell(40, 0))
    const a = {
      ...mapObjects(first, (object) => ({ ...object, kept: undefined })),
      tilesets: [...first.tilesets, fog],
      layers: [
        ...first.layers.map((each) => (each.name === 'Decor' ? { ...each, name: 'Plants' } : each)),
        { ...layer, cells: cells.finish() },
      ],
    }
    const { json } = await save(game, { edited: { a } })
    const readAfter = (await open(PATH)).levels[1]
    for (const b of [game.levels[1], readAfter]) {
      const later = { ...game, readLevel: async () => a }
      expect(differences(json, (await save(later, { edited: { b } })).json)).toEqual([])
      expect(differences(json, (await save(later, { edited: { a, b } })).json)).toEqual([])
    }
  })

  test('a layer between some values and their tiles stays under the tiles', async () => {
    const { game, save } = await opened()
    const [level] = game.levels
    const above = level.layers.indexOf(valueLayersOf(level)[0]) + 1
    const layers = level.layers.toSpliced(above, 0, createTileLayer(level.nextLayerId, 'Under', level))
    const { json } = await save(game, { edited: { a: { ...level, layers } } })
    expect(json.defs.layers.map(({ identifier }) => identifier).slice(-2)).toEqual(['Walls', 'Under'])
  })

  test('a new layer that is renamed after a save is still that layer', async () => {
    const { game, save, open } = await opened()
    const [first] = game.levels
    const withLayer = (name) => ({
      ...first,
      layers: [...first.layers, createTileLayer(first.nextLayerId, name, first)],
    })
    const { json } = await save(game, { edited: { a: withLayer('Fog') } })
    for (const b of [(await open(PATH)).levels[1], game.levels[1], (await open(PATH)).levels[1]]) {
      const written = await save(game, { edited: { a: withLayer('Mist'), b } })
      expect([written.json.defs.layers[0].identifier, written.losses]).toEqual(['Mist', []])
      expect(differences(json, written.json)).toEqual([
        'defs.layers.identifier',
        'levels.layerInstances.__identifier',
      ])
    }
  })

  test('names what LDtk can’t hold', async () => {
    const { game, save } = await opened()
    const heights = new GridWriter(game.levels[0].heights)
    heights.set(0, 0, 2)
    const edited = mapObjects({ ...game.levels[0], heights: heights.finish() }, (object) => ({
      ...object,
      name: 'Front',
      rotation: 45,
    }))
    expect((await save(game, { edited: { a: edited } })).losses).toEqual([
      'the heights of “A”',
      "1 object's name",
      "1 object's rotation",
    ])
  })

  test('numbers tiles by a sheet that has grown, once something is edited', async () => {
    const json = smallProject()
    Object.assign(json.defs.tilesets[0], { pxWid: 16, customData: [], enumTags: [] })
    const { game, save } = await opened(filesOf(json))
    expect(differences(json, (await save(game)).json)).toEqual([])
    const saved = (await save(game, { edited: { a: moved(game.levels[0]) } })).json
    expect([saved.defs.tilesets[0].pxWid, saved.levels[1].layerInstances[2].autoLayerTiles[0].t]).toEqual([
      28, 5,
    ])
  })
})

describe('levels in files of their own', () => {
  test('an edit writes only that level’s', async () => {
    const { game, save, files } = await opened(externalFiles())
    const before = files[PATH]
    const [layer] = valueLayersOf(game.levels[1])
    const cells = new GridWriter(layer.cells)
    cells.set(3, 0, makeCell(layer.values, 5))
    const written = await save(game, { edited: { b: withCells(game.levels[1], layer.id, cells.finish()) } })
    expect([written.text, written.parts.map(({ path }) => path)]).toEqual([before, ['/game/small/B.ldtkl']])
    expect(JSON.parse(textOf(written.parts[0].bytes)).layerInstances[2].intGridCsv[3]).toBe(5)
  })

  test('files follow levels that are renamed, added and deleted', async () => {
    const { game, save, files, open } = await opened(externalFiles())
    const { template } = game.project
    const project = addEntry(
      removeEntries(changeEntry(game.project, 'a', { name: 'Hall' }), ['b']),
      template,
      { id: 'c', name: 'Attic' },
    )
    await save(game, { project, edited: { c: template } })
    expect(Object.keys(files).filter((path) => path.endsWith('.ldtkl'))).toEqual([
      '/game/small/Hall.ldtkl',
      '/game/small/Attic.ldtkl',
    ])
    expect((await open(PATH)).levels.map(({ name }) => name)).toEqual(['Hall', 'Attic'])
  })

  test('a copy of the project gets copies of them', async () => {
    const { game, save, files } = await opened(externalFiles())
    await save(game, { path: '/game/copy.ldtk' })
    expect(textOf(files['/game/copy/A.ldtkl'])).toBe(files['/game/small/A.ldtkl'])
  })

  test('a broken one is named, and a save leaves it alone', async () => {
    const { game, save, open, files } = await opened(externalFiles())
    files['/game/small/B.ldtkl'] = '{ "uid": '
    await expect(open(PATH)).rejects.toThrow(/^\/game\/small\/B\.ldtkl: line 1/)
    const written = await save(game, { edited: { a: moved(game.levels[0]) } })
    const [door] = JSON.parse(textOf(written.parts[0].bytes)).layerInstances[0].entityInstances
    expect([written.parts.length, written.losses, door.fieldInstances[9].__value.entityIid]).toEqual([
      1,
      [],
      'door-b',
    ])
  })
})
