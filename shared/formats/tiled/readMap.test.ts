import { describe, expect, test } from 'vitest'
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, makeCell } from '../../level/cell'
import { EVERY_FEATURE } from './testing/everyFeature'
import {
  blankPng,
  contentOf,
  csvLayer,
  layerNamed,
  openMap,
  project,
  rowOf,
  SHEET,
  tmx,
} from './testing/project'

describe.each(['tmx', 'tmj'])('a map with every feature, as %s', async (format) => {
  const game = project(EVERY_FEATURE)
  if (format === 'tmj') await game.save((await game.open()).level, '/game/map.tmj')
  const { level, warnings } = await game.open(`/game/map.${format}`)

  test('has its settings, and no built-in tileset', () => {
    expect(warnings).toEqual([])
    expect(level).toMatchObject({
      name: 'map',
      className: 'Dungeon',
      renderOrder: 'left-up',
      backgroundColor: '#80102030',
    })
    expect([level.nextLayerId, level.nextObjectId]).toEqual([9, 20])
    expect(level.tilesets.map(({ slot, name }) => `${slot} ${name}`)).toEqual([
      '2 tiles',
      '3 things',
      '4 chests',
    ])
  })

  test('has every type of property', () => {
    const members = [
      { name: 'locked', type: 'bool', value: true },
      { name: 'weight', type: 'float', value: 2.5 },
    ]
    const loot = [
      { type: 'string', value: 'key' },
      { type: 'list', value: [{ type: 'int', value: 2 }] },
    ]
    expect(contentOf(level.properties)).toEqual([
      { name: '__proto__', type: 'string', value: '<img onerror="a"> & é' },
      { name: 'boss', type: 'object', value: 3 },
      { name: 'dark', type: 'bool', value: true },
      { name: 'depth', type: 'int', value: -4 },
      { name: 'door', type: 'class', typeName: 'Door', value: members },
      { name: 'fog', type: 'color', value: '#ff336699' },
      { name: 'intro', type: 'string', value: 'First line\n second line' },
      { name: 'loot', type: 'list', value: loot },
      { name: 'music', type: 'file', value: '/game/sound/theme.ogg' },
      { name: 'pull', type: 'float', value: 0.00001 },
      { name: 'season', type: 'enum', typeName: 'Season', value: 'Winter' },
    ])
  })

  test('has its sheet and its collection', () => {
    expect(level.tilesets[0]).toMatchObject({
      sheet: {
        columns: 3,
        rows: 3,
        margin: 1,
        spacing: 2,
        image: { path: '/game/tiles.png', colorKey: '#ff00ff' },
      },
      offset: { x: 2, y: -3 },
      objectAlignment: 'top',
      fitToCell: 'contain',
      wangSets: [
        {
          className: 'Growth',
          type: 'corner',
          colors: [{ probability: 0.5 }],
          wangIds: { 0: [0, 1, 0, 1, 0, 0, 0, 1] },
        },
      ],
    })
    expect(level.tilesets[0].tiles[1]).toMatchObject({
      className: 'Torch',
      role: 'prop',
      probability: 0.25,
      properties: [],
      collision: [{ shape: 'rectangle', x: 1, y: 2, width: 10, height: 12 }],
      animation: [
        { tileId: 1, milliseconds: 100 },
        { tileId: 4, milliseconds: 250 },
      ],
    })
    expect(level.tilesets[1]).toMatchObject({ file: '/game/sets/things.tsx', sheet: null })
    expect(Object.keys(level.tilesets[1].tiles)).toEqual(['0', '5'])
    expect(level.tilesets[1].tiles[5].crop).toEqual({ x: 0, y: 8, width: 8, height: 8 })
  })

  test('has its layers and cells', () => {
    expect(rowOf(level, 1)).toEqual([
      makeCell(2, 2, FLIP_HORIZONTAL),
      makeCell(3, 5),
      makeCell(2, 3, FLIP_VERTICAL | FLIP_DIAGONAL),
    ])
    expect(level.layers).toMatchObject([
      { locked: true },
      {
        visible: false,
        opacity: 0.5,
        tint: '#ff8080',
        offset: { x: 1.5, y: -2 },
        parallax: { x: 0.5, y: 1 },
      },
    ])
    expect(level.layers[1].layers).toMatchObject([
      { image: { path: '/game/art/post.png', width: 8, height: 24 }, repeatX: true, repeatY: false },
      { image: null },
      { color: '#aa0000', drawOrder: 'index' },
    ])
  })

  test('has every kind of object', () => {
    expect(layerNamed(level, 'Things').objects).toMatchObject([
      { shape: 'rectangle', name: 'Gate', className: 'Door', x: 100.5, rotation: 45, visible: false },
      { shape: 'point' },
      { shape: 'ellipse', width: 3, height: 4 },
      { shape: 'capsule' },
      {
        shape: 'polygon',
        points: [
          { x: 0, y: 0 },
          { x: 8, y: -0.5 },
          { x: 4, y: 6 },
        ],
      },
      { shape: 'polyline' },
      {
        shape: 'text',
        text: 'Keep\nout',
        style: { fontFamily: 'Serif', pixelSize: 9, bold: true, horizontalAlign: 'right' },
      },
      { shape: 'tile', cell: makeCell(3, 0, FLIP_VERTICAL) },
      { shape: 'tile', cell: makeCell(4, 2), name: 'Chest', className: 'Loot', width: 16, rotation: 90 },
    ])
    expect(layerNamed(level, 'Things').objects[8].properties.map(({ value }) => value)).toEqual([
      50,
      '/game/kinds/creak.ogg',
    ])
  })
})

describe('what real files hold', () => {
  test.each([
    ['no counts', '', ''],
    ['stale counts', 'tilecount="4" columns="2"', 'width="32" height="32"'],
  ])('a tileset with %s is measured by its image, which need not be whole tiles', async (_, counts, size) => {
    const sheet = `<tileset firstgid="1" tilewidth="16" tileheight="16" ${counts}><image source="odd.png" ${size}/></tileset>`
    const { level } = await openMap(tmx(sheet), { '/game/odd.png': blankPng(70, 47) })
    expect(level.tilesets[0].sheet).toMatchObject({ columns: 4, rows: 2, image: { width: 70, height: 47 } })
  })

  test.each(['', 'width="64"', 'height="32"'])(
    'a missing image whose size is given as "%s" leaves the stated counts',
    async (size) => {
      const sheet = `<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="8" columns="4"><image source="gone.png" ${size}/></tileset>`
      expect((await openMap(tmx(sheet))).level.tilesets[0].sheet).toMatchObject({ columns: 4, rows: 2 })
    },
  )

  test('later features are read whatever the version says', async () => {
    const objects = '<objectgroup class="A"><object class="B"><capsule/></object></objectgroup>'
    const { level } = await openMap(tmx(objects, { version: '1.0' }))
    expect(level.layers[0]).toMatchObject({ className: 'A', objects: [{ className: 'B', shape: 'capsule' }] })
  })

  test('syntax is told from content, not from names', async () => {
    const map = {
      width: 1,
      height: 1,
      tilewidth: 16,
      tileheight: 16,
      tilesets: [{ firstgid: 1, source: 'set.json' }],
    }
    const layers = [{ type: 'objectgroup', objects: [{ template: 'kind.json' }] }]
    const { level } = await openMap(JSON.stringify({ ...map, layers }), {
      '/game/set.json': SHEET,
      '/game/kind.json': '{"object": {"name": "Imp"}}',
    })
    expect([level.tilesets[0].sheet.columns, level.layers[0].objects[0].name]).toEqual([4, 'Imp'])
  })

  test('a remote DTD, no layers and no tilesets are fine', async () => {
    const { level } = await openMap(`<!DOCTYPE map SYSTEM "http://example.invalid/map.dtd">\n${tmx('')}`)
    expect(level).toMatchObject({ layers: [], tilesets: [], nextLayerId: 1 })
  })

  test('layers and objects get ids if they lack or share them', async () => {
    const { level } = await openMap(
      tmx('<objectgroup><object/><object id="7"/><object id="7"/></objectgroup><group id="4"/>'),
    )
    expect(level.layers.map(({ id }) => id)).toEqual([5, 4])
    expect(level.layers[0].objects.map(({ id }) => id)).toEqual([8, 7, 9])
    expect([level.nextLayerId, level.nextObjectId]).toEqual([6, 10])
  })

  test('a colour may lack its #', async () => {
    expect((await openMap(tmx('<group tintcolor="12AB56"/>'))).level.layers[0].tint).toBe('#12ab56')
  })

  test('a byte order mark, blank lines, CRLF and backslashes read like the clean file', async () => {
    const clean = EVERY_FEATURE['/game/map.tmx']
    const messy = `\ufeff\n${clean}\n\n`
      .replaceAll('\n', '\r\n')
      .replaceAll(/(sets|kinds|art|sound)\//g, '$1\\')
    const [a, b] = await Promise.all(
      [clean, messy].map((map) => project({ ...EVERY_FEATURE, '/game/map.tmx': map }).open()),
    )
    expect(contentOf(b)).toEqual(contentOf(a))
  })

  test('JSON from before Tiled 1.2 has properties and tiles by name', async () => {
    const tileset = { firstgid: 1, tilewidth: 16, tileheight: 16, image: 'tiles.png' }
    const old = {
      tiles: { 2: { probability: 0.5 } },
      tileproperties: { 3: { hurts: '1' } },
      tilepropertytypes: { 3: { hurts: 'int' } },
    }
    const map = {
      width: 1,
      height: 1,
      tilewidth: 16,
      tileheight: 16,
      layers: [],
      tilesets: [{ ...tileset, ...old }],
    }
    const { level, save } = await openMap(
      JSON.stringify({ ...map, version: 1, properties: { song: 'a.ogg' }, propertytypes: { song: 'file' } }),
    )
    expect(JSON.parse((await save(level, '/game/map.tmj')).text)).toMatchObject({
      version: 1.2,
      properties: [{ name: 'song' }],
    })
    expect(level.properties).toMatchObject([{ name: 'song', type: 'file', value: '/game/a.ogg' }])
    expect(level.tilesets[0].tiles).toMatchObject({
      2: { probability: 0.5 },
      3: { properties: [{ type: 'int', value: 1 }] },
    })
  })

  test('old tile objects take the size of their tile, and old image layers their offset from x and y', async () => {
    const { level } = await openMap(
      tmx(`${SHEET}<objectgroup><object gid="2"/></objectgroup><imagelayer x="5" y="6"/>`),
    )
    expect(level.layers).toMatchObject([{ objects: [{ width: 16, height: 16 }] }, { offset: { x: 5, y: 6 } }])
  })

  test('an old layer that is smaller than the map lies at its x and y', async () => {
    const layer = '<layer x="1" width="1" height="1"><data encoding="csv">3</data></layer>'
    const { level, save, open } = await openMap(tmx(SHEET + layer))
    await save(level)
    for (const each of [level, (await open()).level]) expect(rowOf(each)).toEqual([0, makeCell(2, 2)])
  })

  test.each([
    ['csv', '<data encoding="csv"><!-- floor -->1,&#10;2</data>'],
    ['XML', `<data><tile gid='1'></tile><tile  gid="2" /></data>`],
    ['base64', '<data encoding="base64"><![CDATA[AQAAAAIAAAA=]]></data>'],
  ])('%s cells may be spelled in any way that XML allows', async (_, data) => {
    const { level } = await openMap(tmx(`${SHEET}<!-- <data> --><layer>${data}</layer>`))
    expect(rowOf(level)).toEqual([makeCell(2, 0), makeCell(2, 1)])
  })
})

describe('art', () => {
  const GRID = SHEET.replace('<image', '<grid orientation="isometric" width="16" height="8"/><image')
  test.each([
    ['orthogonal', SHEET, 'square', undefined, 4],
    ['orthogonal', GRID, 'isometric', { width: 16, height: 8 }, 4],
    ['isometric', SHEET, 'isometric', { width: 32, height: 16 }, 4],
    ['staggered', SHEET, 'isometric', { width: 32, height: 16 }, 4],
    ['hexagonal', SHEET, 'hex', { width: 32, height: 16 }, 6],
  ])('follows the layout %s and the grid (%#)', async (orientation, sheet, art, footprint, neighbours) => {
    const { level } = await openMap(tmx(sheet + csvLayer('1,1'), { orientation, tilewidth: 32 }))
    expect([level.tilesets[0].art, level.tilesets[0].footprint, level.neighbours]).toEqual([
      art,
      footprint,
      neighbours,
    ])
  })
})
