import { describe, expect, test } from 'vitest'
import { readFrom } from '../testing/memoryHost'
import { csvLayer, openMap, tmx } from './testing/project'

const numbersAfter = (name, text) =>
  Array.from(text.matchAll(new RegExp(`\\b${name}"?[=:] ?"?(\\d+)`, 'g')), ([, id]) => Number(id))

describe('tiles stored as 2, 0, 1', () => {
  const each = (describe) => [2, 0, 1].map(describe).join('')
  const map = tmx(`<tileset firstgid="1" name="a" tilewidth="64" tileheight="64">
    ${each((id) => `<tile id="${id}"><image source="tiles.png" width="64" height="64"/></tile>`)}
    <wangsets><wangset name="w">${each((id) => `<wangtile tileid="${id}" wangid="0,0,0,0,0,0,0,0"/>`)}</wangset></wangsets>
  </tileset>`)

  test.each([['tmx'], ['tmj'], ['tmj', 'tmj'], ['belfry', 'tmx']])('stay so through %s', async (...ends) => {
    const game = await openMap(map)
    let [level, text] = [game.level, '']
    for (const end of ends) {
      ;({ text } = await game.save(level, `/game/map.${end}`))
      ;({ level } = await game.open(`/game/map.${end}`))
    }
    expect([numbersAfter('id', text), numbersAfter('tileid', text)]).toEqual([
      [2, 0, 1],
      [2, 0, 1],
    ])
  })

  test('stay so when one goes and another comes', async () => {
    const { level, save } = await openMap(map)
    const { 0: moved, ...tiles } = level.tilesets[0].tiles
    const tilesets = [{ ...level.tilesets[0], tiles: { ...tiles, 3: moved } }]
    expect(numbersAfter('id', (await save({ ...level, tilesets })).text)).toEqual([2, 1, 3])
  })

  test('a tile that is described twice is told of', async () => {
    const { warnings } = await openMap(map.replace('id="0"', 'id="2"'))
    expect(warnings).toEqual([expect.stringContaining('tile 2 more than once')])
  })
})

test.each(['tmx', 'tmj', 'belfry'])(
  "a path into Tiled's own files stays as it is in a moved %s",
  async (end) => {
    const map = tmx(`<tileset firstgid="1" source=":/automap-tiles.tsx"/>${csvLayer('4,0')}`)
    const { level, warnings, save } = await openMap(map)
    expect(warnings).toEqual([expect.stringContaining('is built into Tiled')])
    expect((await save(level, `/other/map.${end}`)).text).toMatch(/":\\?\/automap-tiles.tsx"/)
  },
)

describe('repeated ids', () => {
  const group = '<objectgroup id="1"><object id="7"/></objectgroup>'
  const map = tmx(group + group, { nextlayerid: 2, nextobjectid: 8 })
  const WARNINGS = [
    expect.stringContaining('layers share the id 1;'),
    expect.stringContaining('objects share the id 7;'),
  ]

  test('are told of, and go from TMX to TMJ and back as they are', async () => {
    const { level, warnings, save, open } = await openMap(map)
    expect(warnings).toEqual(WARNINGS)
    const json = await save(level, '/game/map.tmj')
    const xml = await save((await open('/game/map.tmj')).level)
    for (const { text } of [json, xml]) {
      const found = ['id', 'nextlayerid', 'nextobjectid'].map((name) => numbersAfter(name, text))
      expect(found).toEqual([[1, 7, 1, 7], [2], [8]])
    }
  })

  test('give way to a link to the later object', async () => {
    const { level, save } = await openMap(map)
    const properties = [{ name: 'to', type: 'object', value: level.layers[1].objects[0].id }]
    const json = JSON.parse((await save({ ...level, properties }, '/game/map.tmj')).text)
    expect([json.layers[1].objects[0].id, json.properties[0].value, json.nextobjectid]).toEqual([8, 8, 9])
  })

  test.each(['tmx', 'tmj'])('give way in %s when reading would swap them', async (end) => {
    const { level, save } = await openMap(map)
    const { text } = await save({ ...level, layers: level.layers.toReversed() }, `/game/map.${end}`)
    expect([numbersAfter('id', text), numbersAfter('nextobjectid', text)]).toEqual([[2, 8, 1, 7], [9]])
  })

  test.each(['belfry', 'belfry-level'])('are told of in a %s file', async (format) => {
    const layer = { type: 'objects', id: 1, objects: [{ id: 7, shape: 'point', x: 0, y: 0 }] }
    const text = JSON.stringify({ format, version: 1, width: 1, height: 1, layers: [layer, layer] })
    expect((await readFrom(text)).warnings).toEqual(WARNINGS)
  })
})
