import { inflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { builtInCell, MATERIALS } from '../level/builtInTiles'
import { mapObjects } from '../level/layerTree'
import { sketchLevel } from '../level/sketchLevel'
import { thingsOf } from '../level/things'
import { withLinkedThings } from '../level/withLinkedThings'
import { mergeLevels } from '../merge/mergeLevels'
import { unpackLevel } from './html/pageData'
import { readFrom, writeAs } from './testing/memoryHost'
import { levelFromText } from './text/levelFromText'

const renamed = (owner) => ({
  ...owner,
  properties: owner.properties.map((each) => (each.name === 'link' ? { ...each, name: 'opens' } : each)),
})

/** Its links and one key's match are in properties that the types name. */
function puzzle() {
  const plain = withLinkedThings(levelFromText(['@aA1k', '1K^!=', '.....']), [
    { material: 'toggle', x: 0, y: 2, links: [1] },
    { material: 'gate', x: 1, y: 2, startsOpen: true },
    { material: 'redKey', x: 2, y: 2 },
  ])
  const secret = { name: 'note', type: 'string', value: 'a secret' }
  const level = mapObjects(plain, (object) =>
    renamed(
      object.id === 5
        ? { ...object, width: 64, properties: [{ name: 'metal', type: 'string', value: 'tin' }, secret] }
        : object,
    ),
  )
  const objectTypes = level.objectTypes.map((type) => ({
    ...renamed(type),
    linkProperty: 'opens',
    matchProperty: 'metal',
  }))
  return { ...level, objectTypes }
}

test.each(['belfry', 'level', 'tmx', 'tmj'])(
  '%s carries things, their matches and their links',
  async (format) => {
    const { text, losses } = await writeAs(puzzle(), format)
    const { level } = await readFrom(text)
    expect(thingsOf(level)).toEqual(thingsOf(puzzle()))
    expect(thingsOf(level).slice(-3)).toMatchObject([
      { links: [{ id: '#4' }] },
      { startsOpen: true },
      { match: 'tin' },
    ])
    expect(losses).toEqual([])
  },
)

test('a page carries them, and no other property', async () => {
  const data = JSON.parse(/id="belfry-data">(.*?)<\/script>/s.exec((await writeAs(puzzle(), 'html')).text)[1])
  const [json, chunks] = [data.level, data.chunks].map((part) => inflateSync(Buffer.from(part, 'base64')))
  expect(thingsOf(unpackLevel(String(json), new Uint32Array(Uint8Array.from(chunks).buffer)))).toEqual(
    thingsOf(puzzle()),
  )
  expect(String(json)).not.toContain('secret')
})

test('level JSON lists each thing once, with what a game needs of it', async () => {
  const { things } = JSON.parse((await writeAs(puzzle(), 'level')).text)
  expect(things.slice(0, 4)).toEqual([
    { role: 'start', x: 0, y: 0 },
    { role: 'key', x: 1, y: 0, match: 'red' },
    { role: 'door', x: 2, y: 0, match: 'red' },
    { role: 'teleport', x: 3, y: 0, object: 1, links: [{ object: 2 }] },
  ])
  expect(things.slice(-3)).toEqual([
    { role: 'toggle', x: 0, y: 2, object: 3, links: [{ object: 4 }] },
    { role: 'door', x: 1, y: 2, object: 4, match: '', open: true },
    {
      role: 'key',
      x: 3,
      y: 2,
      object: 5,
      match: 'tin',
      cells: [
        { x: 2, y: 2 },
        { x: 3, y: 2 },
      ],
    },
  ])
})

test.each([
  ['@o>', 1],
  ['@^>', 2],
])('a level of %s is saved as version %i', async (row, version) => {
  expect(JSON.parse((await writeAs(levelFromText([row]), 'belfry')).text).version).toBe(version)
})

test("a merge takes one side's match property and the other's picture", () => {
  const base = withLinkedThings(levelFromText(['..']), [{ material: 'redKey', x: 0, y: 0 }])
  const withType = (fields) => ({ ...base, objectTypes: [{ ...base.objectTypes[0], ...fields }] })
  const [ours, theirs] = [{ matchProperty: 'metal' }, { cell: builtInCell('blueKey') }]
  expect(mergeLevels(base, withType(ours), withType(theirs)).level.objectTypes).toMatchObject([
    { ...ours, ...theirs },
  ])
})

test('every character of a text map comes back, with nothing lost', async () => {
  const text = 'abcdkABCDK\n^!=/\\72o27\n'
  expect(await writeAs((await readFrom(text, '/a.txt')).level, 'txt', { path: '/a.txt' })).toMatchObject({
    text,
    losses: [],
  })
})

test.each([
  ['\n..\n.1', /line 3, column 2: teleport 1 appears once/],
  ['22\n.2', /line 2, column 2: teleport 2 appears 3 times/],
])('a text map whose digits are not pairs is refused (%#)', async (text, message) => {
  await expect(readFrom(text)).rejects.toThrow(message)
})

test('a text map gives other matches a free letter, and names what has no character', async () => {
  const { text, losses } = await writeAs(puzzle(), 'txt')
  expect(text).toBe('@aA1k\n1K^!=\n..bb.\n')
  expect(losses).toEqual(
    expect.arrayContaining([
      '1 switch',
      '1 door that none of the four kinds of key opens',
      '1 match value of keys and doors, which become colours',
    ]),
  )
  const oneWay = withLinkedThings(levelFromText(['..']), [
    { material: 'teleport', x: 0, y: 0, links: [1] },
    { material: 'teleport', x: 1, y: 0 },
  ])
  expect((await writeAs(oneWay, 'txt')).losses).toContain('2 teleports outside the nine pairs')
})

test('a tower file names the loss of every thing that it has no character for', async () => {
  const names = Object.keys(MATERIALS).filter((name) => MATERIALS[name].tileId >= MATERIALS.redKey.tileId)
  const level = sketchLevel({ width: names.length, height: 1 }, (x) => [names[x]])
  expect((await writeAs(level, 'tower')).losses).toEqual(
    expect.arrayContaining([
      '4 keys',
      '5 doors',
      '1 small key',
      '2 switches',
      '1 hazard',
      '1 rising slope',
      '3 ability pickups',
    ]),
  )
})

test('a file whose objects would cover too many cells is refused', async () => {
  const role = '<properties><property name="belfry:role" value="wall"/></properties>'
  const mapWith = (properties) =>
    `<map version="1.10" orientation="orthogonal" width="16000" height="16000" tilewidth="8" tileheight="8">
    <objectgroup id="1" name="Walls">${properties}<object id="7" x="0" y="0" width="1e9" height="1e9"/></objectgroup></map>`
  await expect(readFrom(mapWith(role))).rejects.toThrow(/object 7.*limit of 16,777,216 cells/)
  expect((await readFrom(mapWith(''))).level.width).toBe(16000)
})
