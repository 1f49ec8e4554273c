import { deflateSync } from 'node:zlib'
import { produce } from 'immer'
import { describe, expect, test } from 'vitest'
import { makeCell } from '../../level/cell'
import { GridWriter } from '../../level/GridWriter'
import { withCells } from '../../level/layerTree'
import { EVERY_FEATURE } from './testing/everyFeature'
import { blankPng, contentOf, csvLayer, openMap, project, rowOf, SHEET, tmx } from './testing/project'

const MAP = EVERY_FEATURE['/game/map.tmx']
const openEverything = (map = MAP) => openMap(map, { ...EVERY_FEATURE, '/game/map.tmx': map })

function paint(level, x, y, cell) {
  const writer = new GridWriter(level.layers[0].cells)
  writer.set(x, y, cell)
  return withCells(level, level.layers[0].id, writer.finish())
}

describe('saving', () => {
  test.each([
    ['as Tiled wrote it', MAP],
    ['with CRLF', MAP.replaceAll('\n', '\r\n')],
    ['with a DOCTYPE and no declaration', MAP.replace(/^.*/, '<!DOCTYPE map SYSTEM "map.dtd">')],
    ['indented with tabs', MAP.replaceAll(/^ +(?=<)/gm, (spaces) => '\t'.repeat(spaces.length))],
  ])('an unedited map %s gives the same bytes, even from a worker', async (_, map) => {
    const { level, save } = await openEverything(map)
    expect(await save(structuredClone(level))).toMatchObject({ text: map, companions: [], losses: [] })
  })

  test.each([
    ['hex', 1.5],
    ['isometric', 1.5],
    ['isometric', 0],
  ])('%s art keeps a footprint %s px wide', async (art, width) => {
    const { level, save, open } = await openMap(tmx(SHEET))
    const tileset = { ...level.tilesets[0], art, footprint: { width, height: 14 } }
    await save({ ...level, tilesets: [tileset] }, '/game/copy.tmx')
    expect((await open('/game/copy.tmx')).level.tilesets[0]).toEqual({ ...tileset, kept: expect.anything() })
  })

  test('an edit changes its own line alone', async () => {
    const { level, save } = await openEverything()
    const edited = produce(paint(level, 2, 0, makeCell(2, 8)), (draft) => {
      draft.layers[1].layers[2].objects[0].x = 7
    })
    expect((await save(edited)).text).toBe(MAP.replace('1,2,0,', '1,2,9,').replace('x="100.5"', 'x="7"'))
  })

  test('as TMJ keeps what Belfry does not edit, in its JSON form', async () => {
    const { level, save, open } = await openEverything()
    const { text, losses } = await save(level, '/game/map.tmj')
    expect(losses).toEqual([])
    const json = JSON.parse(text)
    expect(json).toMatchObject({
      compressionlevel: 3,
      parallaxoriginx: 8,
      editorsettings: { export: { format: 'lua' } },
    })
    expect(json.tilesets[0].transformations).toEqual({
      hflip: true,
      vflip: false,
      rotate: true,
      preferuntransformed: false,
    })
    expect(json.layers[0]).toMatchObject({ mode: 'multiply', data: [1, 2, 0, 2147483651, 106, 1610612740] })
    const { objects } = json.layers[1].layers[2]
    expect([objects[0].opacity, objects[6].text.kerning]).toEqual([0.5, false])
    const fromJson = (await open('/game/map.tmj')).level
    expect((await save(fromJson, '/game/map.tmj')).text).toBe(text)
    const attributesOf = (xml) => xml.match(/[\w:]+="[^"]*"|<\w+/g).toSorted()
    expect(attributesOf((await save(fromJson)).text)).toEqual(attributesOf(MAP))
  })

  test.each([undefined, 2])(
    'JSON from another program keeps its order and its indentation of %s',
    async (indent) => {
      const layers = [{ type: 'objectgroup', name: 'é/', objects: [{ y: 1, x: 2, mine: { a: [null] } }] }]
      const map = JSON.stringify(
        { width: 1, height: 1, tilewidth: 8, tileheight: 8, layers, properties: [] },
        null,
        indent,
      )
      const { level, save } = await openMap(map)
      expect((await save(level, '/game/map.tmj')).text).toBe(map)
    },
  )
})

describe('what Belfry does not know', () => {
  const strange = MAP.replace('<map ', '<map studio="7" ')
    .replace(' <group ', ' <!-- décor -->\n <weather kind="rain">wet <b>and</b> cold</weather>\n <group ')
    .replace('<point/>', '<point/>\n    <data>secret</data>')
    .replace('<frame tileid="4"', '<frame ease="in" tileid="4"')
    .replace('name="depth" type="int" value="-4"', 'name="depth" type="vector" value="1,2"')

  test('is written back in place, and outlives edits beside it', async () => {
    const { level, save } = await openEverything(strange)
    expect((await save(level)).text).toBe(strange)
    const edited = produce(level, (draft) => void (draft.layers[1].layers[2].objects[1].name = 'Spot'))
    expect((await save(edited)).text).toBe(strange.replace('<object id="2"', '<object id="2" name="Spot"'))
  })

  test('goes into the other syntax where it can, and is named where it cannot', async () => {
    const { level, save } = await openEverything(strange)
    const { text, losses } = await save(level, '/game/map.tmj')
    expect(JSON.parse(text).studio).toBe('7')
    expect(JSON.parse(text).properties[3]).toEqual({ name: 'depth', type: 'vector', value: '1,2' })
    expect(losses).toEqual(['the XML element <data>', 'the XML element <weather>'])
    const json = await openMap(
      '{"width":1,"height":1,"tilewidth":8,"tileheight":8,"layers":[],"a":1,"b":{},"c d":2}',
    )
    const xml = await json.save(json.level)
    expect(xml.text).toContain(' a="1"')
    expect(xml.losses).toEqual(['the JSON key "b"', 'the JSON key "c d"'])
  })

  test('includes an orientation that it cannot draw', async () => {
    const { level, warnings, save } = await openMap(tmx('', { orientation: 'oblique', skewx: 4 }))
    expect(warnings).toEqual([expect.stringContaining('"oblique" as orthogonal')])
    expect(JSON.parse((await save(level, '/game/map.tmj')).text)).toMatchObject({
      orientation: 'oblique',
      skewx: 4,
    })
  })

  test('includes terrains from before Tiled 1.5', async () => {
    const terrains =
      '<terraintypes><terrain name="Mud" tile="1"/></terraintypes><tile id="1" terrain="0,,0,0"/></tileset>'
    const { level, save } = await openMap(tmx(SHEET.replace('</tileset>', terrains)))
    const [tileset] = JSON.parse((await save(level, '/game/map.tmj')).text).tilesets
    expect(tileset).toMatchObject({
      terrains: [{ name: 'Mud', tile: 1 }],
      tiles: [{ id: 1, terrain: [0, -1, 0, 0] }],
    })
  })

  test('a spelling gives way once its value is edited', async () => {
    const { level, save } = await openMap(tmx('<group tintcolor="ABCDEF" visible="1" opacity="1.0"/>'))
    expect((await save(level)).text).toContain('<group tintcolor="ABCDEF" visible="1" opacity="1.0"/>')
    const edited = produce(
      level,
      (draft) => void Object.assign(draft.layers[0], { tint: '#000000', visible: false }),
    )
    expect((await save(edited)).text).toContain('<group tintcolor="#000000" visible="0" opacity="1.0"/>')
  })

  test('objects without ids are given them once a property refers to one', async () => {
    const { level, save } = await openMap(tmx('<objectgroup><object x="1"/><object x="2"/></objectgroup>'))
    const { text } = await save({ ...level, properties: [{ name: 'boss', type: 'object', value: 2 }] })
    expect(text).toMatch(/<object x="1" id="1"\/>\s+<object x="2" id="2"\/>/)
  })
})

describe('cells', () => {
  const gids = Uint32Array.from(
    { length: 35 * 33 },
    (_, i) => (i % 17) + (i % 17 && i % 5 === 0 ? 0xf0000000 : 0),
  )
  const size = { width: 35, height: 33 }

  test.each(['xml', 'csv', 'base64', 'zlib', 'gzip', 'zstd'])(
    'keep the encoding %s through edits',
    async (encoding) => {
      const { level, save, open } = await openMap(tmx(SHEET + csvLayer(gids.join()), size))
      const encoded = paint(
        produce(level, (draft) => void (draft.layers[0].kept.tiled.encoding = encoding)),
        34,
        32,
        makeCell(2, 7),
      )
      for (const path of ['/game/map.tmx', '/game/map.tmj']) {
        const { text } = await save(encoded, path)
        const again = (await open(path)).level
        expect(contentOf(again)).toEqual(contentOf(encoded))
        expect((await save(again, path)).text).toBe(text)
        if (encoding !== 'xml' && encoding !== 'csv') expect(text).toContain(`"${encoding}"`)
      }
    },
  )

  test('that are unchanged keep their compressed bytes, and changed ones do not', async () => {
    const packed = deflateSync(gids, { level: 1, strategy: 2 }).toString('base64')
    const layer = `<layer><data encoding="base64" compression="zlib">${packed}</data></layer>`
    const { level, save, open } = await openMap(tmx(SHEET + layer, size))
    expect((await save(structuredClone(level))).text).toContain(packed)
    await save(paint(level, 0, 0, makeCell(2, 3)))
    expect(rowOf((await open()).level).slice(0, 2)).toEqual([makeCell(2, 3), makeCell(2, 0)])
  })

  test('in a new layer take the encoding of the others', async () => {
    const { level, save } = await openMap(
      tmx(`${SHEET}<layer><data encoding="base64">AQAAAAIAAAA=</data></layer>`),
    )
    const { text } = await save({
      ...level,
      layers: [...level.layers, { ...level.layers[0], id: 2, kept: undefined }],
    })
    expect(text.match(/AQAAAAIAAAA=/g)).toHaveLength(2)
  })
})

describe('paths', () => {
  test('are all rewritten when the file moves', async () => {
    const { level, save } = await openEverything()
    const moved = MAP.replaceAll(/(source|template|target|type="file" value)="/g, '$1="../')
    expect((await save(level, '/game/levels/one.tmx')).text).toBe(moved)
  })

  test('that are URLs are never asked for, and are kept', async () => {
    const game = project({
      '/game/map.tmx': tmx('<tileset firstgid="1" source="https://example.invalid/a.tsx"/>'),
    })
    game.host.readAsset = () => expect.unreachable()
    const { level, warnings } = await game.open()
    expect(warnings).toHaveLength(1)
    expect((await game.save(level, '/b/map.tmx')).text).toContain('source="https://example.invalid/a.tsx"')
  })

  test('an image inside the file stays inside XML, and gets a file beside JSON', async () => {
    const base64 = blankPng(32, 16).toString('base64')
    const image = `<image format="png"><data encoding="base64">\n${base64}\n</data></image>`
    const { level, save, open } = await openMap(tmx(SHEET.replace(/<image.*?>/, image)))
    expect(level.tilesets[0].sheet).toMatchObject({
      columns: 2,
      image: { path: `data:image/png;base64,${base64}` },
    })
    expect((await save(level)).companions).toEqual([])
    expect(contentOf((await open()).level)).toEqual(contentOf(level))

    const { text, companions, losses } = await save(level, '/out/map.tmj')
    const { image: name } = JSON.parse(text).tilesets[0]
    expect(name).toMatch(/^image-[\w-]+\.png$/)
    expect(companions).toEqual([{ path: `/out/${name}`, bytes: new Uint8Array(blankPng(32, 16)) }])
    expect([losses, (await open('/out/map.tmj')).warnings]).toEqual([[], []])
    expect((await save(level, '/out/map.tmj')).text).toBe(text)
  })

  test('a data: URL that a TMJ came with stays one', async () => {
    const image = `data:image/png;base64,${blankPng(32, 16).toString('base64')}`
    const layers = [{ type: 'imagelayer', image }]
    const { level, save } = await openMap(
      JSON.stringify({ width: 1, height: 1, tilewidth: 8, tileheight: 8, layers }),
    )
    const { text, companions } = await save(level, '/game/map.tmj')
    expect([JSON.parse(text).layers[0].image, companions]).toEqual([image, []])
  })
})

test('a template that the map uses is never written over', async () => {
  const { level, save } = await openMap(tmx('<objectgroup><object template="chest.json"/></objectgroup>'), {
    '/game/chest.json': '{"type": "template", "object": {"name": "chest"}}',
  })
  await expect(save(level, '/game/chest.json', { format: 'level' })).rejects.toThrow('choose another name')
})

test("a value that Belfry can't hold is named, and saved as it was", async () => {
  const properties = [
    '<property name="range" type="float" value="inf"/>',
    '<property name="glow" type="color" value="red"/>',
  ]
  const unset = '<property name="shade" type="color" value=""/>'
  const { level, warnings, save } = await openMap(
    tmx(`<properties>${properties.join('')}${unset}</properties>`),
  )
  expect(warnings).toEqual([
    expect.stringContaining('"inf" in the float property "range" as 0'),
    expect.stringContaining('"red" in the color property "glow" as ""'),
  ])
  const { text } = await save(level)
  for (const property of properties) expect(text).toContain(property)
})
