import type { Page } from '@playwright/test'
import { cellOnPage, dragCells, paneArea, settled } from './support/cells'
import { expect, test } from './support/editor'
import { expectFields, field, openFloor, savedLevel, savedObjects } from './support/objects'

async function picture(page: Page) {
  await settled(page, 'square')
  return paneArea(page, 'square')
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL())
}

test('after undo in mid-drag, undoing everything gives the first level and redoing the last', async ({
  startEditor,
}) => {
  const { editor, page, place, press, drag } = await openFloor(startEditor)
  const first = await savedLevel(editor)
  await place('Rectangle', [1, 1])
  for (const tool of ['v', 'b']) {
    await press(tool)
    await dragCells(
      page,
      'square',
      [
        [1, 1],
        [4, 4],
      ],
      { hold: true },
    )
    await press('ControlOrMeta+z')
    const { x, y } = await cellOnPage(page, 'square', [6, 6])
    await page.mouse.move(x, y)
    await page.mouse.up()
  }
  await drag([8, 2], [9, 2])
  const last = await savedLevel(editor)
  expect(last).not.toEqual(first)
  for (let i = 0; i < 2; i++) await press('ControlOrMeta+z')
  expect(await savedLevel(editor)).toEqual(first)
  for (let i = 0; i < 2; i++) await press('ControlOrMeta+y')
  expect(await savedLevel(editor)).toEqual(last)
})

test('a fast drag, painted or erased, has the shadows of a level drawn afresh', async ({ startEditor }) => {
  const rows = (middle: string) => `${'.'.repeat(22)}\n${middle}\n${'.'.repeat(22)}\n`
  const files = { 'bare.txt': rows('.'.repeat(22)), 'walled.txt': rows(`.${'#'.repeat(20)}.`) }
  const editor = await startEditor({ files, open: 'walled.txt' })
  const { page } = editor
  const walled = await picture(page)
  await editor.chooseFile('bare.txt', () => page.keyboard.press('ControlOrMeta+o'))
  await expect(page).toHaveTitle(/bare/)
  const bare = await picture(page)
  expect(bare === walled).toBe(false)
  for (const [tool, expected] of Object.entries({ b: walled, e: bare })) {
    await page.keyboard.press(tool)
    await dragCells(page, 'square', [
      [1, 1],
      [20, 1],
    ])
    expect((await picture(page)) === expected, tool).toBe(true)
  }
})

test('a resize takes walls and objects along, and one undo brings all back', async ({ startEditor }) => {
  const { editor, page, place, press, drag } = await openFloor(startEditor)
  await drag([1, 1])
  await place('Rectangle', [1, 1])
  const before = await savedLevel(editor)
  await editor.menu('Level', 'Resize level')
  for (const [name, value] of Object.entries({ Width: '16', Height: '12' }))
    await page.getByRole('dialog').getByRole('spinbutton', { name, exact: true }).fill(value)
  await page
    .getByRole('dialog')
    .getByRole('radio', { name: /^(centre|middle)$/i })
    .click()
  await page.getByRole('button', { name: 'Resize', exact: true }).click()
  expect(await savedObjects(editor)).toMatchObject([{ id: 1, x: 96, y: 96 }])
  await press('ControlOrMeta+z')
  expect(await savedLevel(editor)).toEqual(before)
})

test('typing an object’s name leaves the tool, the view and the selection alone', async ({ startEditor }) => {
  const { page, place, press } = await openFloor(startEditor)
  await place('Rectangle', [1, 1], [3, 2])
  await press('v')
  await field(page, 'Object name').focus()
  await page.keyboard.type('bef xyz 12 4')
  for (const key of ['Backspace', 'Backspace', 'Delete', 'Enter']) await press(key)
  await expectFields(page, { 'Object name': 'bef xyz 12', Rotation: 0 })
  await expect(paneArea(page, 'square')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Select objects' })).toHaveAttribute('aria-pressed', 'true')
})

test('Ctrl+Z undoes on a Russian and on an AZERTY keyboard', async ({ startEditor }) => {
  const { editor, page, drag } = await openFloor(startEditor)
  const mod = process.platform === 'darwin' ? { metaKey: true } : { ctrlKey: true }
  const first = await savedLevel(editor)
  for (const key of [
    { key: 'я', code: 'KeyZ' },
    { key: 'z', code: 'KeyW' },
  ]) {
    await drag([2, 2])
    await expect(page).toHaveTitle(/^•/)
    await page.dispatchEvent('body', 'keydown', { ...key, ...mod })
    expect(await savedLevel(editor)).toEqual(first)
  }
})
