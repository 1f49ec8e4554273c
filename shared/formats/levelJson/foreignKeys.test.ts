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

test('a game’s own keys with the names of the hero’s are kept, with a warning', async () => {
  const json = { ...PLAIN, bottomEdge: 'wrap', physics: { ...PLAIN.physics, dash: 12, graceTime: 150 } }
  const { level, warnings } = await readFrom(JSON.stringify(json))
  expect([level.physics.dash, level.bottomEdge, warnings.length]).toEqual([undefined, undefined, 3])
  expect(await exported(level)).toEqual(json)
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

const { steps: _steps, light: _light, ...OLDER } = PLAIN
const GAME_KEYS = {
  heights: [[1], [2]],
  steps: 40,
  light: 'dusk',
  cliffTile: 'rock.png',
  ramps: { a: 1 },
}

test.each([...Object.entries(GAME_KEYS), ['light', { ambient: 0.5 }], ['steps', { grass: 'a.ogg' }]])(
  "an export from before Belfry used %s keeps the game's own, also by way of .belfry",
  async (key, value) => {
    const json = { ...OLDER, [key]: value }
    const level = await levelOf(json)
    const stored = (await readFrom((await writeAs(level, 'belfry')).text)).level
    expect(await exported(await levelOf(await exported(stored)))).toMatchObject(json)
  },
)

test("once the level needs those names, the game's keys are named as a loss", async () => {
  const hilly = await levelOf({ ...PLAIN, heights: [0, 3] })
  const { heights } = hilly
  const { text, losses } = await writeAs({ ...(await levelOf({ ...OLDER, ...GAME_KEYS })), heights }, 'level')
  expect(losses).toEqual(Object.keys(GAME_KEYS).map((key) => expect.stringContaining(`"${key}"`)))
  expect(await exported((await readFrom(text)).level)).toEqual(await exported(hilly))
})

test.each([
  [{ ...OLDER, heights: [0, 256] }, 'heights'],
  [{ ...OLDER, light: 'north' }, 'light'],
  [{ ...OLDER, steps: { up: -1 } }, 'steps'],
  [{ ...PLAIN, light: 'dusk' }, 'light'],
  [{ ...PLAIN, steps: 40 }, 'steps'],
  [{ format: 'belfry-level', version: 1, width: 1, height: 1, heights: 'tall' }, 'heights'],
])('a mistake in one of Belfry’s own is still refused: %#', (json, key) =>
  expect(levelOf(json)).rejects.toThrow(key),
)
