import { describe, expect, test } from 'vitest'
import { pngFile } from '../../draw/testing/imageFiles'
import { collectBytes } from '../../joinBytes'
import { SAMPLE_PROJECT, SAMPLES } from '../../samples/samples'
import { layouts } from '../../testing/layouts'
import { levelFromRows } from '../../testing/levelFromRows'
import { writeProject } from '../project/writeProject'
import { memoryHost } from '../testing/memoryHost'
import { csvLayer, openMap, SHEET, tmx } from '../tiled/testing/project'
import { asScene, shareUnlike } from './testing/asScene'
import { loadScene } from './testing/loadScene'

/** No two pixels are alike, so any slip in place or direction shows. */
const art = (width, height) =>
  pngFile(width, height, (x, y) => [(x * 37) % 256, (y * 41) % 256, (x + y) % 256])
const FILES = { '/game/tiles.png': art(64, 64), '/game/tall.png': art(16, 32), '/game/wide.png': art(24, 8) }
const [H, V, D] = [0x80000000, 0x40000000, 0x20000000]
const FLIPS = [0, H, V, D, H + V, H + D, V + D, H + V + D]

async function sceneOf(body, attributes = {}) {
  const { level, host, files } = await openMap(tmx(body, attributes), FILES)
  const scene = await asScene(level, { host, read: (path) => files[path] })
  return { ...scene, unlike: () => shareUnlike(level, scene.nodes, host) }
}

const sheetWith = (inner, attributes = '') =>
  SHEET.replace('</tileset>', `${inner}</tileset>`).replace('columns', `${attributes} columns`)
const COLLECTION = `<tileset firstgid="17" name="props" tilewidth="24" tileheight="32"><tileoffset x="2" y="-3"/>
  <tile id="0"><image source="tall.png"/></tile><tile id="1"><image source="wide.png"/></tile>
  <tile id="2" x="8" y="4" width="10" height="20"><image source="tiles.png"/></tile></tileset>`
const property = (name, value, type = 'string') =>
  `<property name="${name}" type="${type}" value="${value}"/>`
const role = (name) => `<properties>${property('belfry:role', name)}</properties>`

describe('the scene looks as the level does', () => {
  const shapes = [...layouts, ...layouts.slice(-4).map((layout) => ({ ...layout, sideLength: 4 }))]
  test.each(shapes)('in the layout %j', async ({ kind, staggerAxis, staggerIndex, sideLength }) => {
    const objects = '<objectgroup><object id="1" gid="18" x="20" y="24"/></objectgroup>'
    const image = '<imagelayer offsetx="3" offsety="5"><image source="wide.png"/></imagelayer>'
    const layer = csvLayer([1, 2 + H, 3 + V, 17, 5, 18 + H, 7, 19 + V, 9])
    const { unlike } = await sceneOf(SHEET + COLLECTION + layer + objects + image, {
      width: 3,
      height: 3,
      orientation: kind,
      ...(staggerAxis && {
        staggeraxis: staggerAxis,
        staggerindex: staggerIndex,
        hexsidelength: sideLength ?? 0,
      }),
    })
    expect(await unlike()).toBe(0)
  })

  test.each([1, 17, 18, 19])('with the tile %i flipped every way, in cells and as objects', async (gid) => {
    const gids = FLIPS.map((flips) => gid + flips)
    const objects = gids.map(
      (each, i) => `<object id="${i + 1}" gid="${each}" x="${i * 16}" y="32" width="16" height="16"/>`,
    )
    const tiles = csvLayer([...Array(16).fill(0), ...gids])
    const size = { width: 8, height: 3 }
    expect(await (await sceneOf(SHEET + COLLECTION + tiles, size)).unlike()).toBe(0)
    if (gid === 1)
      expect(
        await (await sceneOf(`${SHEET}<objectgroup>${objects.join('')}</objectgroup>`, size)).unlike(),
      ).toBe(0)
  })

  test('with objects that are rotated and scaled', async () => {
    const objects = [1, 1 + D, 18 + H].map(
      (gid, i) =>
        `<object id="${i + 1}" gid="${gid}" x="${16 + 32 * i}" y="8" width="48" height="16" rotation="90"/>`,
    )
    const body = `${SHEET + COLLECTION}<objectgroup>${objects.join('')}</objectgroup>`
    expect(await (await sceneOf(body, { width: 8, height: 5 })).unlike()).toBe(0)
  })

  test('with groups, offsets, tints and hidden layers', async () => {
    const inner = csvLayer('1,2').replace('name=', 'offsetx="3" opacity="0.5" tintcolor="#80ff40" name=')
    const hidden = csvLayer('3,4').replace('name=', 'visible="0" name=')
    const { unlike, nodes } = await sceneOf(
      `${SHEET}<group name="a/b" offsety="2" tintcolor="#ff8080">${inner}${hidden}</group>`,
    )
    expect([...nodes.keys()]).toEqual(['.', 'a_b', 'a_b/Ground', 'a_b/Ground2'])
    expect(await unlike()).toBe(0)
  })

  test.each([
    ['a transparent colour', SHEET.replace('source=', 'trans="000000" source=')],
    ['margins and spacing', sheetWith('', 'margin="2" spacing="3"')],
    [
      'tiles fitted to the cells',
      sheetWith('', 'tilerendersize="grid"').replaceAll('="16" tile', '="8" tile'),
    ],
  ])('with %s', async (_, tileset) => {
    expect(await (await sceneOf(tileset + csvLayer([1, 5 + D]))).unlike()).toBe(0)
  })
})

test('an animation keeps its frames and times, in cells and on objects', async () => {
  const frames = [[7, 100], [2, 250], ...Array(18).fill([7, 0])]
  const animation = frames.map(([id, ms]) => `<frame tileid="${id}" duration="${ms}"/>`).join('')
  const tileset = sheetWith(`<tile id="0"><animation>${animation}</animation></tile>`)
  const objects = '<objectgroup name="Things"><object id="1" name="Fire" gid="1" x="0" y="16"/></objectgroup>'
  const { nodes, unlike } = await sceneOf(tileset + csvLayer([1 + H, 3]) + objects)
  const [{ seconds, image, regions }] = nodes.get('Ground').cells
  expect(seconds).toEqual([0.1, 0.25, ...Array(18).fill(0.001)])
  const { pixels, width } = await memoryHost().decodeImage(image.src)
  const reds = regions.slice(0, 3).map(([x, y]) => pixels[y * width + x] & 255)
  expect(reds).toEqual([48, 32, 48].map((x) => (x * 37) % 256))
  const [shown] = nodes.get('Things/Fire').fields.sprite_frames.fields.animations
  expect(shown.get('frames')[1].get('texture').fields.region.args).toEqual([32, 0, 16, 16])
  expect(await unlike()).toBe(0)
})

describe('collisions', () => {
  const sorted = (polygons) => polygons.map(({ corners }) => corners.map(String).toSorted())
  const box = (left, top, right, bottom) =>
    [`${left},${top}`, `${right},${top}`, `${right},${bottom}`, `${left},${bottom}`].toSorted()

  test('follow a tile’s shapes through its flips', async () => {
    const shape = '<objectgroup><object x="0" y="12" width="6" height="4"/></objectgroup>'
    const tilesets =
      sheetWith(`<tile id="0">${shape}</tile>`) + COLLECTION.replace('<image', `${shape}<image`)
    const { nodes } = await sceneOf(tilesets + csvLayer([1, 1 + H, 1 + D, 17 + H, 2]), { width: 5 })
    expect(nodes.get('Ground').cells.map(({ polygons }) => sorted(polygons))).toEqual([
      [box(-8, 4, -2, 8)],
      [box(2, 4, 8, 8)],
      [box(4, -8, 8, -2)],
      [box(4, -15, 10, -11)],
      [],
    ])
  })

  test('come from roles, a layer’s before a tile’s', async () => {
    const tiles = ['crumble', 'oneWay', 'hazard'].map((name, id) => `<tile id="${id}">${role(name)}</tile>`)
    const layer = (name) => csvLayer([1, 2, 3, 4]).replace('"Ground">', `"${name}">${role(name)}`)
    const body = sheetWith(tiles.join('')) + csvLayer([1, 2, 3, 4]) + layer('wall') + layer('none')
    const { nodes } = await sceneOf(body, { width: 4 })
    const kinds = (name) =>
      nodes
        .get(name)
        .cells.map(({ custom, polygons: [first] }) => [custom.belfry_role, first?.layer, first?.isOneWay])
    expect(kinds('Ground')).toEqual([
      ['crumble', 1, false],
      ['oneWay', 1, true],
      ['hazard', 2, false],
      ['floor', undefined, undefined],
    ])
    expect(kinds('wall')).toEqual(Array(4).fill(['wall', 1, false]))
    expect(sorted(nodes.get('wall').cells[3].polygons)).toEqual([box(-8, -8, 8, 8)])
    expect(nodes.get('none').fields.collision_enabled).toBe(false)
  })
})

test('objects become nodes with their properties', async () => {
  const properties = [
    property('text', 'say &quot;hi&quot;&#10;[node] \\'),
    property('count', 3, 'int'),
    property('speed', 2, 'float'),
    property('tint', '#80ff0000', 'color'),
    property('sound', 'sounds/a.wav', 'file'),
    property('target', 2, 'object'),
    property('max hp', 'true', 'bool'),
  ]
  const { nodes } = await sceneOf(`<objectgroup name="A">
    <object id="1" name="Mr. X" type="npc" x="4" y="5"><properties>${properties.join('')}</properties><point/></object>
    <object id="3" name="Road" x="1" y="6"><polyline points="0,0 8,2"/></object>
    <object id="4" name="Sign" x="2" y="7" width="20" height="9"><text halign="right">Hello</text></object>
  </objectgroup><objectgroup name="B">${role('wall')}
    <object id="2" name="Rock" x="1" y="2" width="6" height="4" rotation="90"/>
  </objectgroup>`)
  expect(nodes.get('A/Mr_ X')).toMatchObject({ type: 'Marker2D', groups: ['npc'] })
  expect(nodes.get('A/Mr_ X').fields).toEqual({
    position: { type: 'Vector2', args: [4, 5] },
    'metadata/belfry_id': 1n,
    'metadata/belfry_name': 'Mr. X',
    'metadata/belfry_class': 'npc',
    'metadata/text': 'say "hi"\n[node] \\',
    'metadata/count': 3n,
    'metadata/speed': 2,
    'metadata/tint': { type: 'Color', args: [1, 0, 0, 0.50196] },
    'metadata/sound': 'sounds/a.wav',
    'metadata/target': { type: 'NodePath', args: ['../../B/Rock'] },
    'metadata/belfry_properties': new Map([['max hp', true]]),
  })
  expect(nodes.get('A/Road').fields.curve.fields._data.get('points').args.slice(-2)).toEqual([8, 2])
  expect(nodes.get('A/Sign').fields).toMatchObject({
    text: 'Hello',
    offset_right: 22,
    horizontal_alignment: 2n,
  })
  expect(nodes.get('B/Rock')).toMatchObject({ type: 'StaticBody2D', fields: { rotation: 1.5707963 } })
  expect(nodes.get('B/Rock/CollisionShape2D').fields).toMatchObject({
    position: { args: [3, 2] },
    shape: { fields: { size: { args: [6, 4] } } },
  })
})

test('custom data has a type even where tiles disagree, since Godot empties a layer without one', async () => {
  const tile = (id, ...properties) =>
    `<tile id="${id}"><properties>${properties.join('')}</properties></tile>`
  const tiles =
    tile(0, property('speed', 2, 'int'), property('loot', 3, 'int'), property('to', 0, 'object')) +
    tile(1, property('speed', 0.5, 'float'), property('loot', 'gem'))
  const { fields, cells } = (await sceneOf(sheetWith(tiles) + csvLayer('1,2'))).nodes.get('Ground')
  expect([1, 2, 3].map((i) => fields.tile_set.fields[`custom_data_layer_${i}/type`])).toEqual([3n, 4n, 22n])
  expect(cells.map(({ custom }) => custom)).toMatchObject([
    { speed: 2, loot: '3' },
    { speed: 0.5, loot: 'gem' },
  ])
})

test('a missing image is named, and the scene still loads', async () => {
  const { losses, nodes } = await sceneOf(SHEET.replace('tiles.png', 'gone.png') + csvLayer('1,2'))
  expect(losses).toEqual(["the image /game/gone.png, which can't be read"])
  expect(nodes.get('Ground').cells).toHaveLength(2)
})

test('built-in walls are solid, and their shadows are baked or named', async () => {
  const level = levelFromRows(['#.', '.@'])
  const { nodes, losses } = await asScene(level)
  const solid = [...nodes.values()].flatMap(({ cells = [] }) =>
    cells.filter(({ polygons }) => polygons.length > 0),
  )
  expect(solid.map(({ x, y }) => [x, y])).toEqual([[0, 0]])
  expect(losses).toEqual(['the shadows, unless they are baked'])
  const baked = await asScene(level, { bakeShadows: true })
  expect([baked.losses, baked.nodes.get('Shadows').cells.length > 0]).toEqual([[], true])
})

test.each(SAMPLES)('the sample $title loads', async ({ create }) => {
  const { nodes } = await asScene(create())
  const roles = [...nodes.values()].flatMap(({ cells = [], fields }) => [
    fields['metadata/belfry_role'],
    ...cells.map(({ custom }) => custom.belfry_role),
  ])
  expect(roles).toContain('start')
})

test('a project is a scene with each level in its place, and floors apart', async () => {
  const { project, levels } = SAMPLE_PROJECT.create()
  const game = { project, readLevel: async (id) => levels.get(id) }
  const written = await writeProject(game, { path: '/game/keep.tscn', format: 'godot' }, memoryHost())
  const main = { path: written.path, bytes: await collectBytes(written.content) }
  const files = new Map(
    [main, ...written.parts, ...written.companions].map(({ path, bytes }) => [path, bytes]),
  )
  const floors = (await loadScene(main.path, (path) => files.get(path))).get('.').children
  const placed = floors.flatMap(({ children }) =>
    children.map(({ fields }) => [fields['metadata/belfry_id'], fields.position?.args ?? [0, 0]]),
  )
  expect(new Map(placed)).toEqual(new Map(project.levels.map(({ id, x, y }) => [id, [x, y]])))
  expect(new Set(floors.map(({ fields }) => fields.position?.args[0])).size).toBe(floors.length)
})
