import { VIEW_IDS } from '../shared/views/viewId'
import { cellOnPage, dragCells, isOverlaid, paneArea, paneGeometry } from './support/cells'
import { expect, test } from './support/editor'
import { layerRow, runByPalette } from './support/frame'
import { expectFields, field, fill, openFloor, savedObjects } from './support/objects'

for (const viewId of VIEW_IDS) {
  test(`every shape is placed in the ${viewId} view`, async ({ startEditor }) => {
    const { editor, page, place, press } = await openFloor(startEditor, viewId)
    await place('Rectangle', [4, 1], [6, 2])
    await place('Ellipse', [7, 3])
    await place('Point', [5, 4])
    await place('Polygon', [4.4, 4.4], [6.4, 4.4], [6.4, 6.4])
    await place('Polyline', [4, 6], [7, 7])
    await place('The brush’s tile', [7, 1])
    await place('Text', [4, 0])
    await expect(page.getByRole('textbox', { name: 'Text', exact: true })).toBeFocused()
    await page.keyboard.type('Beware')
    await press('Shift+Enter')
    await page.keyboard.type('of bats')
    await press('Enter')
    expect(await savedObjects(editor)).toMatchObject([
      { id: 1, shape: 'rectangle', x: 128, y: 32, width: 96, height: 64 },
      { id: 2, shape: 'ellipse', x: 224, y: 96, width: 32, height: 32 },
      { id: 3, shape: 'point', x: 176, y: 144 },
      {
        id: 4,
        shape: 'polygon',
        x: 160,
        y: 160,
        points: [
          { x: 0, y: 0 },
          { x: 64, y: 0 },
          { x: 64, y: 64 },
        ],
      },
      {
        id: 5,
        shape: 'polyline',
        x: 144,
        y: 208,
        points: [
          { x: 0, y: 0 },
          { x: 96, y: 32 },
        ],
      },
      { id: 6, shape: 'tile', x: 224, y: 64, width: 32, height: 32 },
      { id: 7, shape: 'text', x: 128, y: 0, text: 'Beware\nof bats' },
    ])
  })

  test(`an object is moved, resized and rotated in the ${viewId} view`, async ({ startEditor }) => {
    const { page, place, press, drag } = await openFloor(startEditor, viewId)
    await place('Rectangle', [4, 2], [5, 3])
    await press('v')
    await drag([4.5, 2.5], [5.6, 3.3])
    await expectFields(page, { X: 160, Y: 96, Width: 64, Height: 64 })
    await drag([4.5, 2.5], [4.4, 2.4], [4.6, 1.6])
    await drag([6.5, 4.5], [7.4, 4.6])
    await expectFields(page, { X: 160, Y: 64, Width: 96, Height: 96 })

    const [middle, top] = [await cellOnPage(page, viewId, [6, 3]), await cellOnPage(page, viewId, [6, 1.5])]
    const reach = 1 + 20 / Math.hypot(top.x - middle.x, top.y - middle.y)
    const right = await cellOnPage(page, viewId, [7.5, 3])
    await page.mouse.move(middle.x + (top.x - middle.x) * reach, middle.y + (top.y - middle.y) * reach)
    await page.mouse.down()
    await page.mouse.move(right.x, right.y)
    await page.mouse.up()
    await expectFields(page, { X: 256, Y: 64, Rotation: 90 })

    for (let step = 0; step < 4; step++) await press('ControlOrMeta+Z')
    await expectFields(page, { X: 128, Y: 64, Width: 64, Rotation: 0 })
    await press('ControlOrMeta+Z')
    await expect(layerRow(page, 'Objects')).toBeHidden()
  })

  test(`a polygon’s points are moved, added and deleted in the ${viewId} view`, async ({ startEditor }) => {
    const { editor, page, place, press, drag } = await openFloor(startEditor, viewId)
    await place('Polygon', [4.5, 1.5], [6.5, 1.5], [6.5, 5.5])
    await press('v')
    const inside = await cellOnPage(page, viewId, [6, 2.5])
    await page.mouse.dblclick(inside.x, inside.y)
    await drag([6.5, 3.5], [7.5, 3.5])
    await drag([4.5, 1.5], [3.5, 2.5])
    await drag([6.5, 1.5])
    await press('Delete')
    await press('Delete')
    await expect(page.getByText('A polygon needs at least 3 points.')).toBeVisible()
    expect(await savedObjects(editor)).toMatchObject([
      {
        x: 160,
        y: 64,
        points: [
          { x: -32, y: 32 },
          { x: 96, y: 64 },
          { x: 64, y: 128 },
        ],
      },
    ])
  })
}

test('objects are drawn, selected and dragged across the tower’s seam', async ({ startEditor }) => {
  const { editor, page, place, press, drag } = await openFloor(startEditor, 'tower')
  for (let turn = 0; turn < 6; turn++) await press(']')
  const { view, camera } = await paneGeometry(page, 'tower')
  expect([10.5, 1.5].map((x) => view.faces(view.gridToWorld({ x, y: 0 }), camera))).toEqual([true, true])
  await place('Polyline', [11, 1], [0, 2])
  await place('Point', [11, 4])
  await place('Point', [0, 5])
  await press('v')
  await drag([10, 3], [1, 6])
  await drag([11, 4], [0, 4])
  expect(await savedObjects(editor)).toMatchObject([
    {
      points: [
        { x: 0, y: 0 },
        { x: 32, y: 32 },
      ],
    },
    { x: 16, y: 144 },
    { x: 48, y: 176 },
  ])
})

test('Shift adds, Ctrl inverts snapping, and keys nudge, copy and delete', async ({ startEditor }) => {
  const { editor, page, place, press, drag } = await openFloor(startEditor)
  for (const x of [1, 3, 5]) await place('Rectangle', [x, 1])
  await press('v')
  await page.keyboard.down('ControlOrMeta')
  await drag([5, 1], [5.25, 1.5])
  await page.keyboard.up('ControlOrMeta')
  await expectFields(page, { X: 168, Y: 48 })
  await press('Delete')
  await drag([1, 1])
  await page.keyboard.down('Shift')
  await drag([3, 1])
  await page.keyboard.up('Shift')
  for (const key of ['ArrowRight', 'Shift+ArrowDown', 'ControlOrMeta+D', 'Home', 'ControlOrMeta+X'])
    await press(key)
  await drag([8, 6])
  await press('ControlOrMeta+V')
  expect(await savedObjects(editor)).toMatchObject([
    { id: 1, x: 33, y: 64 },
    { id: 2, x: 97, y: 64 },
    { id: 4, x: 225, y: 192 },
    { id: 5, x: 289, y: 192 },
  ])
  await press('b')
  await expect(field(page, 'Object name')).toBeHidden()
})

test('objects are pasted into another level with their type', async ({ startEditor }) => {
  const { editor, page, place, press } = await openFloor(startEditor)
  await place('Point', [2, 2])
  await page.getByRole('button', { name: 'Choose a type' }).click()
  await page.getByRole('menuitem', { name: 'New type…' }).click()
  await fill(page, 'Name of the type', 'Bat')
  await page.getByRole('button', { name: 'Done' }).click()
  await paneArea(page, 'square').focus()
  await press('ControlOrMeta+C')
  await editor.write('other.txt', '....\n....\n....\n')
  await editor.chooseFile('other.txt', () => editor.menu('File', 'Open…'))
  await expect(page.getByRole('tab', { name: 'other.txt' })).toBeVisible()
  await press('ControlOrMeta+Shift+V')
  await expectFields(page, { X: 80, Y: 80, 'Object type': 'Bat' })
  await page.getByRole('button', { name: 'Choose a type' }).click()
  await expect(page.getByRole('menuitemcheckbox', { name: 'Bat' })).toBeChecked()
})

test('undo in the middle of a drag or a polygon abandons only that', async ({ startEditor }) => {
  const { editor, page, place, press, drag } = await openFloor(startEditor)
  await place('Rectangle', [1, 1])
  await press('v')
  await dragCells(
    page,
    'square',
    [
      [1, 1],
      [4, 4],
    ],
    { hold: true },
  )
  await press('ControlOrMeta+Z')
  const elsewhere = await cellOnPage(page, 'square', [6, 6])
  await page.mouse.move(elsewhere.x, elsewhere.y)
  await page.mouse.up()
  await press('o')
  await page.getByRole('radio', { name: 'Polyline' }).click()
  for (const key of ['ControlOrMeta+Z', 'Escape']) {
    await drag([3, 3])
    await drag([5, 3])
    await press(key)
  }
  const placed = await savedObjects(editor)
  expect(placed).toMatchObject([{ x: 32, y: 32 }])
  await press('ControlOrMeta+Z')
  expect(await savedObjects(editor)).toEqual([])
  await press('ControlOrMeta+Shift+Z')
  expect(await savedObjects(editor)).toEqual(placed)
})

test('a locked layer takes no objects and gives none up', async ({ startEditor }) => {
  const { editor, page, place, press, drag } = await openFloor(startEditor)
  await place('Rectangle', [1, 1])
  await layerRow(page, 'Objects').click()
  await press('ControlOrMeta+Shift+L')
  await drag([4, 4])
  await expect(page.getByText("“Objects” can't be changed because it is locked.")).toBeVisible()
  await press('Delete')
  await press('v')
  await drag([1, 1], [3, 3])
  expect(await savedObjects(editor)).toMatchObject([{ x: 32, y: 32 }])
})

test('a path is placed, found and moved to a new layer by keys alone', async ({ startEditor }) => {
  const { editor, page, press } = await openFloor(startEditor)
  await press('o')
  await page.getByRole('radio', { name: 'Polyline' }).press('Space')
  await paneArea(page, 'square').focus()
  for (const key of 'Enter ArrowRight Enter ArrowDown Enter ArrowDown Enter Enter Escape'.split(' '))
    await press(key)
  await press('ControlOrMeta+F')
  await page.keyboard.type('polyl')
  await press('Enter')
  await runByPalette(page, 'Move objects to layer')
  await page.getByRole('button', { name: 'Move', exact: true }).press('Enter')
  await expect(field(page, 'Object layer')).toHaveText('Objects 2')
  expect(await savedObjects(editor)).toMatchObject([
    {
      points: [
        { x: 0, y: 0 },
        { x: 32, y: 0 },
        { x: 32, y: 32 },
        { x: 32, y: 64 },
      ],
    },
  ])
})

test('shapes are drawn over the level, but not in play', async ({ startEditor }) => {
  const { page, place, press } = await openFloor(startEditor)
  await place('Rectangle', [1, 1], [3, 3])
  const isTinted = () => isOverlaid(page, 'square', [1, 2])
  await expect.poll(isTinted).toBe(true)
  await press('g')
  await expect.poll(isTinted).toBe(false)
})
