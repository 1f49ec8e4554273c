import { expect, test } from 'vitest'
import { contentOf, openMap, SHEET, tmx } from './testing/project'

const MEMBERS = [
  { name: 'glow', type: 'color', value: '#ff336699' },
  { name: 'key', type: 'object', value: 1 },
  {
    name: 'lock',
    type: 'class',
    typeName: 'Lock',
    value: [{ name: 'sound', type: 'file', value: '/game/a.ogg' }],
  },
  { name: 'mood', type: 'enum', typeName: 'Mood', value: 'calm' },
  { name: 'sides', type: 'int', typeName: 'Sides', value: 5 },
  { name: 'weight', type: 'float', value: 2 },
]
const DOOR = { type: 'class', typeName: 'Door', value: MEMBERS }
const properties = [
  { name: 'door', ...DOOR },
  { name: 'doors', type: 'list', value: [DOOR] },
]
const CLASSES = { Door: MEMBERS, Lock: MEMBERS[2].value }
const objectTypes = Object.entries(CLASSES).map(([name, members]) => ({
  name,
  color: '#000000',
  cell: 0,
  role: 'none',
  properties: members,
}))
const projectOf = (classes) =>
  JSON.stringify({
    folders: ['.'],
    propertyTypes: [
      { id: 9, name: 'Mood', type: 'enum', storageType: 'string', values: ['calm'] },
      ...Object.entries(classes).map(([name, members]) => ({
        name,
        type: 'class',
        members: members.map(({ name, type, typeName }) => ({
          name,
          type: type === 'enum' ? 'string' : type,
          propertyType: typeName,
        })),
      })),
    ],
  })
const PROJECT = { '/game/game.tiled-project': projectOf(CLASSES) }

async function throughTmj(changes, files, path = '/game/maps/deep/map.tmj') {
  const game = await openMap(tmx(SHEET), files)
  const { text, losses } = await game.save({ ...game.level, ...changes }, path)
  const { level, warnings } = await game.open(path)
  expect((await game.save(level, path)).text).toBe(text)
  return { ...contentOf(level), losses, warnings }
}

test("the level's object types give members their types", async () => {
  expect(await throughTmj({ properties, objectTypes })).toMatchObject({ properties, objectTypes, losses: [] })
})

test('so does a Tiled project in a folder above', async () => {
  expect(await throughTmj({ properties }, PROJECT)).toMatchObject({ properties, losses: [], warnings: [] })
})

test("an object type's own class values keep their types in TMX", async () => {
  const read = await throughTmj({ objectTypes }, {}, '/game/other.tmx')
  expect(read).toMatchObject({ objectTypes, losses: [] })
})

test("a project's classes hold in JSON tilesets and templates", async () => {
  const given = [{ name: 'lock', type: 'class', propertytype: 'Lock', value: { sound: 'a.ogg' } }]
  const map = tmx(
    '<tileset firstgid="1" source="a.tsj"/><objectgroup><object template="a.tj"/></objectgroup>',
  )
  const { level } = await openMap(map, {
    ...PROJECT,
    '/game/a.tsj': JSON.stringify({ tilewidth: 8, tileheight: 8, properties: given }),
    '/game/a.tj': JSON.stringify({ object: { properties: given } }),
  })
  for (const owner of [level.tilesets[0], level.layers[0].objects[0]])
    expect(owner.properties).toMatchObject([MEMBERS[2]])
})

test('outside the project, the classes whose types go are named', async () => {
  const { losses } = await throughTmj({ properties }, PROJECT, '/elsewhere/map.tmj')
  expect(losses).toEqual([expect.stringContaining('"Door"'), expect.stringContaining('"Lock"')])
})

test('a value of another kind than its class says is believed', async () => {
  const value = [
    { name: 'glow', type: 'string', value: 'bright' },
    { name: 'key', type: 'float', value: 1.5 },
  ]
  const odd = [{ name: 'door', ...DOOR, value }]
  expect(await throughTmj({ properties: odd }, PROJECT)).toMatchObject({ properties: odd, losses: [] })
})

test.each([
  ['{', /other.tiled-project: .*its classes aren't used/],
  [projectOf({ Door: [] }), /disagree about the class "Door"/],
])('a second project that is broken or disagrees is told of (%#)', async (text, warning) => {
  const { warnings } = await throughTmj({ properties }, { ...PROJECT, '/game/other.tiled-project': text })
  expect(warnings).toEqual([expect.stringMatching(warning)])
})
