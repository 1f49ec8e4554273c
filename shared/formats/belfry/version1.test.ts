/** Files saved as version 1 must open for good, so neither these fixtures nor what they mean may change. */
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { builtInCell, MATERIALS } from '../../level/builtInTiles'
import { makeCell } from '../../level/cell'
import { rowsOfGrid } from '../../testing/arbitraryLevel'
import { levelSchema } from '../document/levelSchema'
import { readFrom, writeAs } from '../testing/memoryHost'
import { EVERY_FEATURE } from '../tiled/testing/everyFeature'
import { project } from '../tiled/testing/project'
import { belfryDialect } from './belfryDialect'
import { LATER_KEYS } from './belfryVersion'

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')
const FIXTURE = fixture('version-1.belfry')
const file = (fields) => JSON.stringify({ format: 'belfry', version: 1, width: 4, height: 1, ...fields })

/** Every key that a schema can read, but for those that lie within a key to be `passed` over. */
function keysOf(schema, passed = new Set(), seen = new Set()) {
  if (!schema || seen.has(schema)) return []
  seen.add(schema)
  const { shape = {}, options = [], element, innerType, in: stored, getter } = schema.def
  const parts = [
    ...Object.keys(shape).flatMap((key) => (passed.has(key) ? [] : shape[key])),
    ...options,
    element,
    innerType,
    stored,
    getter?.(),
  ]
  return [...Object.keys(shape), ...parts.flatMap((part) => keysOf(part, passed, seen))]
}

describe('the version 1 fixture', () => {
  test('is written back byte for byte, so nothing in it was skipped', async () => {
    expect((await writeAs((await readFrom(FIXTURE)).level, 'belfry')).text).toBe(FIXTURE)
  })

  test('uses every key that the format has, but for those that later versions brought', () => {
    const schema = levelSchema(belfryDialect('/a', { width: 1, height: 1 }, 'read'))
    const isNew = (key) => !FIXTURE.includes(`${JSON.stringify(key)}:`)
    const keys = keysOf(schema, LATER_KEYS)
    expect(keys).toEqual(expect.arrayContaining(['milliseconds', 'strikeout', 'typeName']))
    expect(keys.filter((key) => isNew(key) && !LATER_KEYS.has(key))).toEqual([])
    expect(keysOf(schema).filter(isNew)).toEqual(expect.arrayContaining([...LATER_KEYS.keys()]))
  })

  test('means what it always has', async () => {
    const { level } = await readFrom(FIXTURE)
    const [floor, walls, group] = level.layers
    expect(rowsOfGrid(floor.cells)[0]).toEqual(Array(5).fill(builtInCell('floor')))
    expect(rowsOfGrid(walls.cells)[1]).toEqual([
      makeCell(4, 5, 0x80000000),
      makeCell(4, 5, 0x40000000),
      makeCell(9, 3, 0x20000000),
      makeCell(9, 3, 0x10000000),
      makeCell(1, 16, 0xf0000000),
    ])
    expect(group.layers[0].objects.map(({ shape }) => shape).join()).toBe(
      'point,rectangle,ellipse,capsule,polygon,polyline,text,tile',
    )
    expect(level.tilesets[1].sheet).toMatchObject({
      image: { path: '/game/art/cave.png' },
      columns: 3,
      margin: 1,
    })
    expect(level.kept).toEqual({ other: { template: { $path: '/game/door.tx' } } })
  })
})

test('what a file leaves out has a fixed meaning', async () => {
  const { level } = await readFrom(file({}))
  expect(level).toMatchObject({
    tileWidth: 32,
    wrap: false,
    neighbours: 4,
    mode: 'walk',
    shadows: { enabled: true, length: 0.5, strength: 0.5 },
    physics: { gravity: 39.2, jumpSpeed: 15 },
  })
})

test('what was kept of a Tiled map still gives that map', async () => {
  const game = project({ ...EVERY_FEATURE, '/game/map.belfry': fixture('version-1-tiled.belfry') })
  const { text, companions } = await game.save((await game.open('/game/map.belfry')).level)
  expect([text, companions]).toEqual([EVERY_FEATURE['/game/map.tmx'], []])
})

test('what was kept of a tower file still gives that file', async () => {
  const { level } = await readFrom(fixture('version-1-tower.belfry'))
  expect((await writeAs(level, 'tower')).text).toBe(
    '{ "name": "Spire", "par": 3, "map": [ " o?", "XH0 12", "XH3 " ] }\n',
  )
})

test('the built-in tiles, which a file holds by id alone, keep their ids', () => {
  const ids = Object.fromEntries(Object.entries(MATERIALS).map(([name, { tileId }]) => [name, tileId]))
  expect(ids).toMatchObject(JSON.parse(fixture('version-1-tiles.json')))
})
