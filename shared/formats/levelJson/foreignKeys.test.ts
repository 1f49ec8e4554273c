import { produce } from 'immer'
import { expect, test } from 'vitest'
import { describeConflict } from '../../merge/conflict'
import { mergeLevels } from '../../merge/mergeLevels'
import { levelFromRows } from '../../testing/levelFromRows'
import { FOREIGN_KEYS } from '../phrases'
import { readFrom, writeAs } from '../testing/memoryHost'

const exported = async (level) => JSON.parse((await writeAs(level, 'level')).text)
const levelOf = async (json) => (await readFrom(JSON.stringify(json))).level

const PLAIN = await exported(
  await levelOf({
    ...(await exported(levelFromRows(['#.']))),
    objectTypes: ['Chest', 'Door'].map((name) => ({ name, color: '#000000' })),
    layers: [
      { type: 'tiles', cells: [1, 1] },
      { type: 'objects', objects: [{ id: 1, shape: 'polyline', x: 0, y: 0, points: [{ x: 0, y: 0 }] }] },
    ],
  }),
)

const ADDED = produce(PLAIN, (json) => {
  json.$schema = 'level.schema.json'
  json['a/b~1'] = { $path: 'x', $cache: null, kept: { level: 1 } }
  json.physics.drag = 0.5
  json.objectTypes[1].sound = 'creak'
  json.tilesets[0].normalMap = 'normals.png'
  json.layers[0].walls = [1, 2]
  json.layers[1].objects[0].loot = ['gold']
  json.layers[1].objects[0].points[0].wait = 2
})

test('keys that a game added at any depth are written back, also by way of .belfry', async () => {
  const { level, warnings } = await readFrom(JSON.stringify(ADDED))
  expect([await exported(level), warnings]).toEqual([ADDED, []])
  expect(await exported((await readFrom((await writeAs(level, 'belfry')).text)).level)).toEqual(ADDED)
})

test('a key follows its holder when a list changes, and goes with it', async () => {
  const level = await levelOf(ADDED)
  const keeping = async (index) =>
    (await exported({ ...level, objectTypes: [level.objectTypes[index]] })).objectTypes
  expect([await keeping(0), await keeping(1)]).toEqual(ADDED.objectTypes.map((type) => [type]))
})

test.each(['tmx', 'tmj', 'txt', 'tower'])('%s names them as a loss', async (format) => {
  const level = await levelOf(produce(PLAIN, (json) => void (json.layers[0].depth = 3)))
  expect((await writeAs(level, format)).losses).toContain(FOREIGN_KEYS)
})

test('they merge key by key, and can conflict', async () => {
  const sides = [
    PLAIN,
    produce(PLAIN, (json) => void Object.assign(json, { music: 'ours', par: 3 })),
    produce(ADDED, (json) => void (json.music = 'theirs')),
  ]
  const { level, conflicts } = mergeLevels(...(await Promise.all(sides.map(levelOf))))
  expect(await exported(level)).toEqual(Object.assign({ music: 'ours', par: 3 }, ADDED))
  expect(conflicts.map(describeConflict)).toEqual([expect.stringContaining('music')])
})

test("an added key that has the name of one of Belfry's lists comes back untouched", async () => {
  const objects = [{ properties: { hp: 3, owner: null }, propertyTypes: 'mine' }]
  const layers = [{ type: 'tiles', cells: [0], objects }]
  const json = { format: 'belfry-level', version: 1, width: 1, height: 1, objects, layers }
  const written = JSON.parse((await writeAs((await readFrom(JSON.stringify(json))).level, 'level')).text)
  expect([written.objects, written.layers[0].objects]).toEqual([objects, objects])
})
