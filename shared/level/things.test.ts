import { describe, expect, test } from 'vitest'
import { levelFromText } from '../formats/text/levelFromText'
import { BUILT_IN_TILESET, builtInCell } from './builtInTiles'
import { makeCell } from './cell'
import { roleGrid } from './cellRoles'
import { GridWriter } from './GridWriter'
import { layerDefaults } from './layer'
import { withCells } from './layerTree'
import { bitsOfRoles, ROLE_BIT, ROLES } from './role'
import { thingsOf } from './things'
import { withLinkedThings } from './withLinkedThings'

const typeOf = (name, role, more = {}) => ({ name, role, color: '#ffffff', cell: 0, properties: [], ...more })
const BOX = { name: '', shape: 'rectangle', x: 0, y: 0, width: 32, height: 32, rotation: 0, visible: true }

function levelWith(objects, objectTypes, settings = {}) {
  const level = levelFromText(Array(4).fill('.....'), { objectTypes, ...settings })
  const placed = objects.map((object, i) => ({ ...BOX, id: i + 1, properties: [], ...object }))
  const layer = { ...layerDefaults(4, 'Objects'), type: 'objects', drawOrder: 'index', objects: placed }
  return { ...level, layers: [...level.layers, layer] }
}

function drawn(level, role) {
  const marks = Array.from(roleGrid(level), (bits) => (bits & ROLE_BIT[role] ? '#' : '.')).join('')
  return marks.match(/.{5}/g).join(' ')
}

test('the roles leave the sign bit free', () => {
  expect(Math.clz32(bitsOfRoles(ROLES))).toBeGreaterThanOrEqual(1)
})

describe('an object covers', () => {
  const corners = (...pairs) => pairs.map(([x, y]) => ({ x, y }))
  test.each([
    ['a box', { x: 32, y: 32, width: 96, height: 64 }, '..... .###. .###. .....'],
    ['no cell that it spills into', { x: 30, y: 30, width: 68, height: 36 }, '..... .##.. ..... .....'],
    ['both sides of a thin wall', { x: 62, y: 0, width: 4, height: 32 }, '.##.. ..... ..... .....'],
    ['a turned box', { x: 64, y: 0, width: 96, height: 32, rotation: 90 }, '.#... .#... .#... .....'],
    ['an ellipse', { shape: 'ellipse', x: 20, y: 20, width: 120, height: 88 }, '.###. ##### ##### .###.'],
    [
      'a polygon',
      { shape: 'polygon', points: corners([0, 0], [96, 96], [0, 96]) },
      '#.... ##... ###.. .....',
    ],
    [
      'a line, not what it encloses',
      { shape: 'polyline', x: 16, y: 16, points: corners([0, 0], [0, 64], [64, 64]) },
      '#.... #.... ###.. .....',
    ],
    [
      'a tile, from its foot',
      { shape: 'tile', cell: builtInCell('crate'), y: 96, width: 64, height: 64 },
      '..... ##... ##... .....',
    ],
    ['a point', { shape: 'point', x: 64, y: 32, width: 0, height: 0 }, '..... ..#.. ..... .....'],
    [
      'only what is in the level',
      { x: -1e9, y: 96, width: 1e9 + 32, height: 1e9 },
      '..... ..... ..... #....',
    ],
  ])('%s', (_name, object, cells) => {
    const level = levelWith([{ className: 'Rock', ...object }], [typeOf('Rock', 'wall')])
    expect(drawn(level, 'wall')).toBe(cells)
  })

  const STAGGER = { staggerAxis: 'y', staggerIndex: 'odd' }
  const picture = (x, y, width, height) => ({
    shape: 'tile',
    cell: builtInCell('crate'),
    x,
    y,
    width,
    height,
  })
  test.each([
    [
      'the diamond that a tall picture stands on',
      { kind: 'isometric' },
      picture(96, 64, 64, 128),
      '..... ..#.. ..... .....',
    ],
    [
      'the diamonds under a wide picture',
      { kind: 'isometric' },
      picture(96, 64, 128, 128),
      '.##.. .##.. ..... .....',
    ],
    [
      'one staggered cell, of a tall picture',
      { kind: 'staggered', ...STAGGER },
      picture(64, 64, 64, 96),
      '..... ..... .#... .....',
    ],
    [
      'one staggered cell, of its box',
      { kind: 'staggered', ...STAGGER },
      { x: 65, y: 33, width: 64 },
      '..... ..... .#... .....',
    ],
    [
      'the staggered cells within a box',
      { kind: 'staggered', ...STAGGER },
      { width: 128, height: 64 },
      '##... #.... ##... .....',
    ],
  ])('%s', (_name, layout, object, cells) => {
    const level = levelWith([{ className: 'Rock', ...object }], [typeOf('Rock', 'wall')], {
      layout,
      tileWidth: 64,
    })
    expect(drawn(level, 'wall')).toBe(cells)
  })

  test('both sides of the seam', () => {
    const level = levelWith([{ className: 'Lava', x: 128, width: 64 }], [typeOf('Lava', 'hazard')], {
      wrap: true,
    })
    expect(drawn(level, 'hazard')).toBe('#...# ..... ..... .....')
  })
})

test.each([
  ['walk', { x: 1, y: 1 }],
  ['platform', { x: 1, y: 2 }],
])('a large start marks one cell in %s mode', (mode, cell) => {
  const level = levelWith([{ className: 'Hero', width: 96, height: 96 }], [typeOf('Hero', 'start')], { mode })
  expect(thingsOf(level)).toMatchObject([{ ...cell, cells: [cell], name: 'Hero' }])
})

test('built-in keys and doors match by colour, and plain tiles are not listed', () => {
  expect(thingsOf(levelFromText(['@oaB^k']))).toMatchObject([
    { id: 'key@2,0', name: 'Red key', match: 'red' },
    { id: 'door@3,0', name: 'Blue door', match: 'blue' },
    { id: 'smallKey@5,0', name: 'Small key', match: '' },
  ])
})

test('a type names the properties that match and link, and gives their defaults', () => {
  const text = (name, value) => ({ name, type: 'string', value })
  const references = [
    { type: 'object', value: 2 },
    { type: 'object', value: 0 },
    { type: 'object', value: 7, level: 'cellar' },
  ]
  const level = levelWith(
    [
      { className: 'Item', properties: [text('match', 'ignored')] },
      { className: 'Door', properties: [text('lockedWith', 'B')] },
      { className: 'Button', properties: [{ name: 'targets', type: 'list', value: references }] },
    ],
    [
      typeOf('Item', 'key', { matchProperty: 'kind', properties: [text('kind', 'A')] }),
      typeOf('Door', 'door', { matchProperty: 'lockedWith' }),
      typeOf('Button', 'switch', { linkProperty: 'targets' }),
    ],
  )
  expect(thingsOf(level).map(({ match, links }) => [match, links])).toEqual([
    ['A', []],
    ['B', []],
    ['', [{ id: '#2' }, { id: '#7', level: 'cellar' }]],
  ])
})

test("a designer's own tile matches by its property, also as an object", () => {
  const tiles = {
    0: { role: 'key', className: 'Gem', properties: [{ name: 'match', type: 'color', value: '#FFAA0000' }] },
  }
  const tilesets = [BUILT_IN_TILESET, { ...BUILT_IN_TILESET, slot: 2, tiles }]
  const level = levelWith([{ shape: 'tile', cell: makeCell(2, 0), y: 32 }], [], { tilesets })
  const writer = new GridWriter(level.layers[2].cells)
  writer.set(4, 3, makeCell(2, 0))
  const gem = { role: 'key', name: 'Gem', match: '#aa0000' }
  expect(thingsOf(withCells(level, 3, writer.finish()))).toMatchObject([
    { ...gem, x: 4 },
    { ...gem, id: '#1' },
  ])
})

test('a wall that a switch links to, from here or afar, counts as a door', () => {
  const things = [
    { material: 'crate', x: 0, y: 0 },
    { material: 'crate', x: 1, y: 0 },
    { material: 'switch', x: 4, y: 0, links: [1] },
  ]
  const level = withLinkedThings(levelFromText(['.....']), things)
  expect([drawn(level, 'wall'), drawn(level, 'door')]).toEqual(['#....', '.#...'])
  expect(roleGrid(level, new Set(['#1']))[0]).toBe(ROLE_BIT.floor | ROLE_BIT.door)
})

test('tiles are read again when their own tileset changes, and not when another is added', () => {
  const plain = levelFromText(['...'])
  const writer = new GridWriter(plain.layers[2].cells)
  writer.set(0, 0, builtInCell('redKey'))
  writer.set(2, 0, makeCell(7, 0))
  const own = { ...BUILT_IN_TILESET, slot: 7, tiles: {} }
  const level = withCells(
    { ...plain, tilesets: [BUILT_IN_TILESET, own] },
    plain.layers[2].id,
    writer.finish(),
  )
  const [key] = thingsOf(level)
  expect(thingsOf({ ...level, tilesets: [...level.tilesets, { ...own, slot: 8 }] })[0]).toBe(key)
  const withDoor = { ...level, tilesets: [BUILT_IN_TILESET, { ...own, tiles: { 0: { role: 'door' } } }] }
  expect(thingsOf(withDoor).map(({ id }) => id)).toEqual(['key@0,0', 'door@2,0'])
})
