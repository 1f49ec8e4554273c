import { expect, test } from './support/editor'
import { addProperty, expectFields, field, fill, openFloor, savedObjects } from './support/objects'

test('a long id is typed, stepped and saved with every digit', async ({ startEditor }) => {
  const { editor, page, place, press } = await openFloor(startEditor)
  await place('Point', [1, 1])
  await addProperty(page, 'Int', 'steamId')
  await fill(page, 'steamId', '76561198012345677')
  await field(page, 'steamId').press('ArrowUp')
  await press('Enter')
  await expectFields(page, { steamId: '76561198012345678' })
  await press('ControlOrMeta+z')
  await expectFields(page, { steamId: '76561198012345677' })
  expect((await savedObjects(editor))[0].properties[0].value).toBe(76561198012345677n)
})
