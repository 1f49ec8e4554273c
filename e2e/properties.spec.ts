import { readFile } from 'node:fs/promises'
import { colorAtCell, dragCells } from './support/cells'
import { expect, test } from './support/editor'
import { layerRow } from './support/frame'
import {
  addProperty,
  expectFields,
  field,
  fill,
  openFloor,
  savedLevel,
  savedObjects,
} from './support/objects'

test('a property of each type is set and saved', async ({ startEditor }) => {
  const { editor, page, place, drag } = await openFloor(startEditor)
  await editor.write('scripts/open.lua', '')
  await place('Rectangle', [5, 5])
  await place('Point', [1, 1])
  for (const [type, name, text] of [
    ['String', '__proto__', '<img onerror>'],
    ['Int', 'count', '3'],
    ['Float', 'delay', '0.5'],
    ['Colour', 'glow', 'f80'],
  ]) {
    await addProperty(page, type, name)
    await fill(page, name, text)
  }
  await addProperty(page, 'Bool', 'once')
  await field(page, 'once').click()
  await addProperty(page, 'File', 'script')
  await editor.chooseFile('scripts/open.lua', () => field(page, 'Choose a file for script').click())
  await expectFields(page, { script: 'scripts/open.lua' })
  await addProperty(page, 'Object', 'opens')
  await field(page, 'opens').click()
  await page.getByRole('option', { name: 'Pick on the level…' }).click()
  await drag([5, 5])
  await addProperty(page, 'List', 'loot')
  await field(page, 'Open loot').click()
  await field(page, 'Add item to loot').click()
  await page.getByRole('menuitem', { name: 'Int' }).click()
  await fill(page, 'loot[0]', '7')
  await field(page, 'count (Int): retype or delete').click()
  await page.getByRole('menuitem', { name: 'String' }).click()
  await field(page, 'delay (Float): retype or delete').click()
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await field(page, 'Go to Rectangle #1').click()
  await expectFields(page, { X: 160 })
  expect((await savedObjects(editor))[1].properties).toEqual([
    { name: '__proto__', type: 'string', value: '<img onerror>' },
    { name: 'count', type: 'string', value: '3' },
    { name: 'glow', type: 'color', value: '#ff8800' },
    { name: 'once', type: 'bool', value: true },
    { name: 'script', type: 'file', value: editor.path('scripts/open.lua') },
    { name: 'opens', type: 'object', value: 1 },
    { name: 'loot', type: 'list', value: [{ type: 'int', value: 7 }] },
  ])
})

test('a type gives its look and defaults, and renaming keeps all attached', async ({ startEditor }) => {
  const { editor, page, place } = await openFloor(startEditor)
  const click = (name) => page.getByRole('button', { name, exact: true }).click()
  const floor = await colorAtCell(page, 'square', [2, 2])
  await editor.menu('Object', 'Object types')
  await click('Add enum')
  await fill(page, 'Name of the enum', 'Mood')
  for (const value of ['calm', 'cross']) await fill(page, 'New value', value)
  await click('Add object type')
  await fill(page, 'Name of the type', 'Blob')
  await click('Look')
  await field(page, 'Choose a look').getByRole('button', { name: 'Slime' }).click()
  await addProperty(page, 'Enum: Mood', 'mood')
  await click('Done')

  await page.getByRole('button', { name: 'Place object' }).click()
  await field(page, 'Type of new objects').click()
  await page.getByRole('option', { name: 'Blob' }).click()
  await place('Point', [2, 2])
  expect(await colorAtCell(page, 'square', [2, 2])).not.toEqual(floor)
  await expect(field(page, 'mood')).toHaveText('calm')
  await field(page, 'mood').click()
  await page.getByRole('option', { name: 'cross' }).click()

  await editor.menu('Object', 'Object types')
  await fill(page, 'Name of the type', 'Ooze')
  await click('Mood')
  await fill(page, 'Value 2', 'furious')
  await click('Done')
  expect(await savedObjects(editor)).toMatchObject([
    { className: 'Ooze', properties: [{ name: 'mood', typeName: 'Mood', value: 'furious' }] },
  ])
  await click('Reset mood')
  await expect(field(page, 'mood')).toHaveText('calm')
})

test('several objects are edited at once, and keep what differs', async ({ startEditor }) => {
  const { editor, page, place, press } = await openFloor(startEditor)
  await place('Point', [1, 1])
  await addProperty(page, 'Int', 'own')
  await place('Point', [3, 2])
  await press('ControlOrMeta+A')
  await addProperty(page, 'Bool', 'both')
  await fill(page, 'Y', '100')
  expect(await savedObjects(editor)).toMatchObject([
    { x: 48, y: 100, properties: [{ name: 'own' }, { name: 'both' }] },
    { x: 112, y: 100, properties: [{ name: 'both' }] },
  ])
})

test('the panel follows the target, and switches to the level', async ({ startEditor }) => {
  const { editor, page } = await openFloor(startEditor)
  await page.getByRole('tab', { name: 'Properties' }).click()
  await layerRow(page, 'Walls').click()
  await addProperty(page, 'Bool', 'solid')
  await page.getByRole('radio', { name: 'Level' }).click()
  await addProperty(page, 'String', 'music')
  expect(await savedLevel(editor)).toMatchObject({
    properties: [{ name: 'music' }],
    layers: [{ properties: [] }, { properties: [{ name: 'solid' }] }, { properties: [] }],
  })
})

test('keys typed into a field change only its text', async ({ startEditor }) => {
  const { editor, page, place, press } = await openFloor(startEditor)
  await place('Polygon', [1.5, 1.5], [3.5, 1.5], [3.5, 2.5])
  const [before] = await savedObjects(editor)
  await field(page, 'Object name').focus()
  await page.keyboard.type('bef xyz 12')
  for (const key of ['Backspace', 'Home', 'Delete', 'Enter']) await press(key)
  await expect(page.getByRole('button', { name: 'Place object' })).toHaveAttribute('aria-pressed', 'true')
  expect(await savedObjects(editor)).toEqual([{ ...before, name: 'ef xyz 1' }])
})

test('undo takes back a painted cell, then a property set before it', async ({ startEditor }) => {
  const { editor, page, place, press, drag } = await openFloor(startEditor)
  await place('Point', [1, 1])
  await addProperty(page, 'Int', 'count')
  const levels = [await savedLevel(editor)]
  await fill(page, 'count', '5')
  levels.push(await savedLevel(editor))
  await layerRow(page, 'Walls').click()
  await press('b')
  await drag([4, 4])
  levels.push(await savedLevel(editor))
  expect(levels[1]).not.toEqual(levels[0])
  expect(levels[2]).not.toEqual(levels[1])
  for (const [key, step] of [
    ['Z', 1],
    ['Z', 0],
    ['Y', 1],
    ['Y', 2],
  ]) {
    await press(`ControlOrMeta+${key}`)
    expect(await savedLevel(editor)).toEqual(levels[step])
  }
})

test('an instance of a Tiled template stays one when it is moved and duplicated', async ({ startEditor }) => {
  const files = {
    'chest.tx': '<template><object name="Chest" width="32" height="32"/></template>',
    'map.tmx': `<map orientation="orthogonal" width="8" height="8" tilewidth="32" tileheight="32" nextobjectid="2">
      <objectgroup id="1" name="Loot"><object id="1" template="chest.tx" x="32" y="32"/></objectgroup></map>`,
  }
  const editor = await startEditor({ files, open: 'map.tmx' })
  await layerRow(editor.page, 'Loot').waitFor()
  for (const key of ['v', 'ControlOrMeta+A', 'Shift+ArrowRight', 'ControlOrMeta+D', 'ControlOrMeta+S']) {
    await editor.page.keyboard.press(key)
  }
  await expect
    .poll(async () => (await editor.read('map.tmx')).match(/<object .*?>/g))
    .toEqual([
      '<object id="1" template="chest.tx" x="64" y="32"/>',
      '<object id="2" template="chest.tx" x="96" y="64"/>',
    ])
})

test('the brush’s tile takes properties, which its tile objects inherit', async ({ startEditor }) => {
  const files = {
    'sheet.png': await readFile('resources/belfry-tiles.png'),
    'map.tmx': `<map orientation="orthogonal" width="4" height="4" tilewidth="32" tileheight="32">
      <tileset firstgid="1" name="Own" tilewidth="32" tileheight="32"><image source="sheet.png"/></tileset>
      <layer id="1" name="Ground" width="4" height="4"><data encoding="csv">3${',0'.repeat(15)}</data></layer></map>`,
  }
  const { page } = await startEditor({ files, open: 'map.tmx' })
  await dragCells(page, 'square', [[0, 0]], { button: 'right' })
  await page.getByRole('tab', { name: 'Properties' }).click()
  await page.getByRole('radio', { name: 'Tile', exact: true }).click()
  await expect(page.getByRole('heading', { name: 'Own, tile 2' })).toBeVisible()
  await addProperty(page, 'Int', 'worth')
  await fill(page, 'worth', '5')
  await page.keyboard.press('o')
  await page.getByRole('radio', { name: 'The brush’s tile' }).click()
  await dragCells(page, 'square', [[2, 2]])
  await expectFields(page, { X: 64, Y: 96, worth: 5 })
})
