import { produce } from 'immer'
import { expect, test } from 'vitest'
import { makeCell } from '../../level/cell'
import { EVERY_FEATURE } from './testing/everyFeature'
import { openMap, tmx } from './testing/project'

const TEMPLATE = 'template="kinds/chest.tx"'

async function openInstance(attributes = '', files = EVERY_FEATURE) {
  const map = tmx(`<objectgroup><object id="1" ${TEMPLATE} x="1" y="2"${attributes}/></objectgroup>`)
  const { level, save, warnings } = await openMap(map, { ...files, '/game/map.tmx': map })
  const saveEdited = (edit, path) =>
    save(
      produce(level, (draft) => void edit(draft.layers[0].objects[0])),
      path,
    )
  return { warnings, saveEdited }
}

test("a moved instance writes nothing of its template's, nor lists the template's tileset", async () => {
  const { text } = await (await openInstance()).saveEdited((object) => (object.x = 9))
  expect(text).toMatch(`<object id="1" ${TEMPLATE} x="9" y="2"/>`)
  expect(text).not.toContain('<tileset')
})

test('an override is written even when it is the usual value', async () => {
  const { text } = await (
    await openInstance()
  ).saveEdited((object) => {
    object.rotation = 0
    object.width = 20
    object.properties[0].value = 0
  })
  expect(text).toMatch(
    /y="2" width="20" height="16" rotation="0">\s*<properties>\s*<property name="gold" type="int" value="0"\/>\s*<\/prop/,
  )
})

test("an override that equals the template's value stays an override", async () => {
  const { text } = await (
    await openInstance(' name="Chest" visible="1"')
  ).saveEdited(() => {}, '/game/map.tmj')
  expect(JSON.parse(text).layers[0].objects).toEqual([
    { id: 1, name: 'Chest', template: 'kinds/chest.tx', visible: true, x: 1, y: 2 },
  ])
})

test("another tile brings the template's tileset into the map", async () => {
  const { text } = await (await openInstance()).saveEdited((object) => (object.cell = makeCell(2, 5)))
  expect(text).toMatch(/<tileset firstgid="1" source="sets\/chests.tsj"\/>.* gid="6"/s)
})

test('what Tiled cannot say of an instance is named as a loss', async () => {
  const { saveEdited } = await openInstance()
  expect((await saveEdited((object) => object.properties.pop())).losses).toEqual([
    expect.stringContaining('removal'),
  ])
  expect((await saveEdited((object) => (object.name = ''))).losses).toEqual([
    expect.stringContaining('clearing'),
  ])
})

test('a missing template is named, and its instance is saved as it was', async () => {
  const { warnings, saveEdited } = await openInstance('', {})
  expect(warnings).toEqual(['/game/map.tmx: the template /game/kinds/chest.tx is missing'])
  expect((await saveEdited(() => {})).text).toContain(`<object id="1" ${TEMPLATE} x="1" y="2"/>`)
})
