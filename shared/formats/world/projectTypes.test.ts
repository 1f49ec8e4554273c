import { expect, test } from 'vitest'
import { builtInCell } from '../../level/builtInTiles'
import { makeCell } from '../../level/cell'
import { contentOf, SHEET } from '../tiled/testing/project'
import { asTiledWrites, MAP, tiledGame, TYPES } from './testing/tiledGame'

const TILED = '/game/game.tiled-project'
const FILES = { '/game/game.world': '{"maps": [{"fileName": "a.tmx"}]}', '/game/a.tmx': MAP }
const SETTINGS = { commands: [{ name: 'Run', command: 'love .' }], folders: ['.'] }

async function opened(files = { [TILED]: asTiledWrites({ ...SETTINGS, propertyTypes: TYPES }) }) {
  const game = tiledGame({ ...FILES, ...files })
  const { project, warnings } = await game.open()
  const sharing = (changes) => ({ ...project, template: { ...project.template, ...changes } })
  return { game, project, warnings, sharing, ...project.template }
}

const chest = { name: 'Chest', color: '#102030', cell: builtInCell('coin'), role: 'coin', properties: [] }

test('classes become object types, with their members typed, and enums enums', async () => {
  const { objectTypes, enums, game, project } = await opened()
  expect(enums.map(({ name }) => name)).toEqual(['Metal', 'Side'])
  expect(objectTypes.map(({ name }) => name)).toEqual(['Door', 'Hinge'])
  expect(objectTypes[0]).toMatchObject({
    color: '#336699',
    properties: [
      { name: 'hinge', typeName: 'Hinge', value: [{ name: 'weight', type: 'float', value: 2 }] },
      { name: 'opens', type: 'enum', typeName: 'Side', value: 'Out' },
      { name: 'sound', type: 'file', value: '/game/creak.ogg' },
    ],
  })
  expect((await game.save(project)).parts).toEqual([])
})

test('edits go back to the Tiled project, which keeps all else', async () => {
  const { game, sharing, objectTypes, enums } = await opened()
  const [door, hinge] = objectTypes
  const edited = sharing({
    objectTypes: [{ ...door, role: 'exit' }, hinge, chest],
    enums: [
      { ...enums[0], name: 'Ore' },
      { ...enums[1], values: ['Out'] },
    ],
  })
  await game.save(edited)
  expect(game.jsonOf(TILED)).toMatchObject({
    ...SETTINGS,
    propertyTypes: [
      { ...TYPES[0], name: 'Ore' },
      { ...TYPES[1], values: ['Out'] },
      { ...TYPES[2], members: [...TYPES[2].members, { name: 'belfry:type', value: '{"role":"exit"}' }] },
      TYPES[3],
      TYPES[4],
      { id: 7, name: 'Chest', color: '#ff102030', type: 'class' },
    ],
  })
  const again = (await game.open()).project.template
  expect(contentOf(again.objectTypes)).toEqual(contentOf(edited.template.objectTypes))
  await game.save(sharing({ objectTypes: [door] }))
  expect(game.jsonOf(TILED).propertyTypes.map(({ name }) => name)).toEqual([
    'Metal',
    'Side',
    'Door',
    'Weather',
  ])
})

test("a project saved among another's types adds its own, and never removes those", async () => {
  const { game, sharing } = await opened({})
  game.files[TILED] = asTiledWrites({ propertyTypes: TYPES })
  await game.save(sharing({ objectTypes: [chest] }), { from: null })
  expect(game.jsonOf(TILED).propertyTypes).toHaveLength(TYPES.length + 1)
  await game.save(sharing({}))
  expect(game.jsonOf(TILED).propertyTypes).toEqual(TYPES)
})

test('the first type makes a Tiled project, and a look comes back with its tileset', async () => {
  const { game, sharing, tilesets } = await opened({ '/game/props.tsx': SHEET })
  const props = { ...tilesets.at(-1), slot: 9, file: '/game/props.tsx' }
  const looks = [makeCell(9, 3), makeCell(tilesets.at(-1).slot, 1)]
  const objectTypes = looks.map((cell, i) => ({ ...chest, name: `Chest ${i}`, cell }))
  const { losses } = await game.save(sharing({ tilesets: [...tilesets, props], objectTypes }))
  expect(losses).toEqual([expect.stringMatching(/look of the type "Chest 1"/)])
  const { template } = (await game.open()).project
  const { slot } = template.tilesets.find(({ file }) => file === props.file)
  expect(template.objectTypes.map(({ cell }) => cell)).toEqual([makeCell(slot, 3), 0])
})

test.each([
  ['is broken', { [TILED]: '{"propertyTypes": [' }, /game.tiled-project.*ends too soon/],
  ['is one of two', { '/game/x.tiled-project': '{}', '/game/y.tiled-project': '{}' }, /none of x.* and y/],
])('a Tiled project that %s is named, and is never written', async (_, files, cause) => {
  const { game, sharing, warnings } = await opened(files)
  expect(warnings).toEqual([expect.stringMatching(cause)])
  expect(await game.save(sharing({ objectTypes: [chest] }))).toMatchObject({
    parts: [],
    losses: [expect.stringMatching(cause)],
  })
})
