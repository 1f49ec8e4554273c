import { describe, expect, test } from 'vitest'
import { packLevel, unpackLevel } from '../../formats/html/pageData'
import { readFrom, writeAs } from '../../formats/testing/memoryHost'
import { levelFromText } from '../../formats/text/levelFromText'
import { BUILT_IN_TILESET, materialOf } from '../../level/builtInTiles'
import { makeCell } from '../../level/cell'
import { forEachCell } from '../../level/cellGrid'
import { GridWriter } from '../../level/GridWriter'
import { layerDefaults } from '../../level/layer'
import { withCells } from '../../level/layerTree'
import { withLinkedThings } from '../../level/withLinkedThings'
import { platformer, proven } from '../testing/platformer'
import { CheckFeed } from './CheckFeed'
import { checkLevel } from './checkLevel'
import { LiveCheck } from './LiveCheck'
import { adviceOf, titleOf } from './problem'

const matching = (value) => ({ properties: [{ name: 'match', type: 'string', value }] })
const byColor = ({ color }) => (color ? matching(color) : {})

/** Takes the built-in things off their layer. `replace` may give a cell to paint instead. */
function replaced(level, replace) {
  const { id, cells } = level.layers[2]
  const writer = new GridWriter(cells)
  forEachCell(cells, (cell, x, y) => writer.set(x, y, replace(materialOf(cell), x, y) ?? 0))
  return withCells(level, id, writer.finish())
}

/** `describeTile` gives more fields for the tile that stands for a material. */
function asOwnTiles(level, describeTile = byColor) {
  const tiles = {}
  const painted = replaced(level, (material) => {
    tiles[material.tileId] = { role: material.role, ...describeTile(material) }
    return makeCell(2, material.tileId)
  })
  const own = { ...BUILT_IN_TILESET, name: 'own', slot: 2, tiles, wangSets: [] }
  return { ...painted, tilesets: [BUILT_IN_TILESET, own] }
}

function asObjects(level, describeType = byColor) {
  const { tileWidth: width, tileHeight: height, nextObjectId, nextLayerId } = level
  const [objects, types] = [[], new Map()]
  const bare = replaced(level, (material, x, y) => {
    const { name, role } = material
    types.set(name, { name, role, color: '#ffffff', properties: [], ...describeType(material) })
    const box = { x: x * width, y: y * height, width, height, rotation: 0 }
    const id = nextObjectId + objects.length
    objects.push({ id, name: '', className: name, shape: 'rectangle', visible: true, properties: [], ...box })
  })
  const layer = { ...layerDefaults(nextLayerId, 'Own'), type: 'objects', drawOrder: 'index', objects }
  return {
    ...bare,
    layers: [...bare.layers, layer],
    objectTypes: [...level.objectTypes, ...types.values()],
  }
}

function asOnPage(level) {
  const { json, chunks } = packLevel(level, (path) => path)
  return unpackLevel(json, Uint32Array.from(chunks.flatMap((chunk) => [...chunk])))
}

const said = (level) => checkLevel(level).problems.map((each) => `${titleOf(each)}: ${adviceOf(each)}`)

describe.each([
  ['tiles', asOwnTiles],
  ['objects', asObjects],
])('a designer’s own %s', (_, own) => {
  const unmatched = (row) => own(levelFromText([row]), () => ({}))

  test.each([
    ['walked', levelFromText(['@aAkK!.^oBb', '####.1#1>##']), ['unreachable-key']],
    ['in a corridor', platformer(['#############', '@aAkK!1#1o>Bb', '#############']), ['unreachable-key']],
    ['on a hill', platformer(['     o  ', '    ==  ', '        ', '        ', '@/#^#S >', '########']), []],
    ['over a pit', platformer(['', '', '', '@J        >', '###      ##']), []],
  ])('do as the built-in ones do, also on a page: %s', (_name, level, kinds) => {
    for (const each of [level, own(level), asOnPage(own(level))])
      expect(proven(each)).toMatchObject({ kinds, failed: [] })
  })

  test('with no match property, a key opens a door that has none', async () => {
    const spoilt = unmatched('@>Aa')
    for (const level of [
      spoilt,
      asOnPage(spoilt),
      (await readFrom((await writeAs(spoilt, 'txt')).text)).level,
    ])
      expect(said(level)).toEqual([expect.stringMatching(/key: The (red )?key is behind the (red )?door\.$/)])
    expect(proven(unmatched('@aA>'))).toMatchObject({ kinds: [], failed: [] })
    const { things } = JSON.parse((await writeAs(spoilt, 'level')).text)
    expect(things.flatMap(({ match }) => match ?? [])).toEqual(['true', 'true'])
  })

  test('a door opens for anyone if no such key exists, or if its match is empty', () => {
    expect(said(unmatched('@A>'))).toEqual([])
    const unlocked = own(levelFromText(['@A>a']), ({ role }) => (role === 'door' ? matching('') : {}))
    expect([said(unlocked), said(asOnPage(unlocked))]).toEqual([[], []])
  })
})

test('a door with no match that a switch works takes no key', () => {
  const own = asObjects(levelFromText(['@aA>.']), () => ({}))
  const level = withLinkedThings({ ...own, nextObjectId: 10 }, [
    { material: 'switch', x: 4, y: 0, links: [-7] },
  ])
  expect(said(level)).toEqual([
    'Unreachable exit: The exit is behind the red door, and the switch can’t be reached.',
  ])
})

test('painted coins and exits are called by their tile’s class, also after an edit', async () => {
  const named = (coin) =>
    asOwnTiles(levelFromText(['@oB>o']), ({ role, color }) =>
      color ? matching(color) : { className: { coin, exit: 'Portal' }[role] },
    )
  expect(said(named('Gem'))).toEqual([
    'Unreachable Portal: The Portal is behind the door “blue”, which has no key.',
    'Unreachable Gem: The Gem is behind the door “blue”, which has no key.',
  ])
  const check = new LiveCheck()
  const feed = new CheckFeed(check)
  const level = asOwnTiles(levelFromText(['@o.']), ({ role }) =>
    role === 'coin' ? { className: 'Gem' } : {},
  )
  await feed.send('', level)
  const writer = new GridWriter(level.layers[2].cells)
  forEachCell(level.layers[2].cells, (cell, x) => x === 1 && writer.set(2, 0, cell))
  await feed.send('', withCells(level, level.layers[2].id, writer.finish()))
  expect((await check.run()).prizes.map(({ name }) => name)).toEqual(['Gem', 'Gem'])
})
