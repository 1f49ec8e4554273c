import { expect, test } from './support/editor'
import { expectFields, field } from './support/objects'

test("a Tiled project gives a TMJ's class members their types", async ({ startEditor }) => {
  const properties = [{ name: 'door', type: 'class', propertytype: 'Door', value: { sound: 'creak.ogg' } }]
  const propertyTypes = [{ name: 'Door', type: 'class', members: [{ name: 'sound', type: 'file' }] }]
  const map = { width: 2, height: 2, tilewidth: 16, tileheight: 16, layers: [], properties }
  const { page } = await startEditor({
    files: { 'game.tiled-project': JSON.stringify({ propertyTypes }), 'maps/a.tmj': JSON.stringify(map) },
    open: 'maps/a.tmj',
  })
  await page.getByRole('tab', { name: 'Properties' }).click()
  await field(page, 'Open door').click()
  await expect(field(page, 'Choose a file for door.sound')).toBeVisible()
  await expectFields(page, { 'door.sound': 'creak.ogg' })
})
