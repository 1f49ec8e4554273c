import { paneArea } from './support/cells'
import { expect, test } from './support/editor'
import { runByPalette } from './support/frame'
import { coinsOn } from './support/play'
import { button } from './support/tilesetRoom'

const ROOM = { files: { 'a.txt': '@..o\n' }, open: 'a.txt' }

test('the canvas has the keys after a change of view, a dialog or a new level', async ({ startEditor }) => {
  const editor = await startEditor(ROOM)
  const { page } = editor
  await expect(paneArea(page, 'square')).toBeFocused()
  await page.keyboard.press('2')
  await expect(paneArea(page, 'iso')).toBeFocused()
  await page.getByRole('radio', { name: 'Hex' }).click()
  await expect(paneArea(page, 'hex')).toBeFocused()
  await editor.menu('Level', 'Level settings')
  await button(editor, 'Cancel').click()
  await expect(paneArea(page, 'hex')).toBeFocused()
  await runByPalette(page, 'Four')
  await expect(paneArea(page, 'hex')).toBeFocused()
  await page.keyboard.press('4')
  await expect(paneArea(page, 'tower')).toBeFocused()
  await editor.menu('File', 'New level')
  await button(editor, 'Create').click()
  await expect(paneArea(page, 'square')).toBeFocused()
})

test('a dialog that the keys opened gives them back to its button', async ({ startEditor }) => {
  const { page } = await startEditor(ROOM)
  const opener = page.getByRole('button', { name: 'Command palette' })
  await page.keyboard.press('Tab')
  await opener.press('Enter')
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(opener).toBeFocused()
})

test('Up and Down move between the rows of the palette', async ({ startEditor }) => {
  const editor = await startEditor(ROOM)
  await button(editor, 'Wall').press('ArrowDown')
  await expect(button(editor, 'Floor')).toBeFocused()
  await editor.page.keyboard.press('ArrowUp')
  await expect(button(editor, 'Wall')).toBeFocused()
})

test('the Welcome screen ends play', async ({ startEditor }) => {
  const editor = await startEditor(ROOM)
  const { page } = editor
  await button(editor, 'Play').click()
  await expect(coinsOn(page)).toBeVisible()
  for (let i = 0; i < 2; i++) await button(editor, 'Welcome screen').click()
  await expect(paneArea(page, 'square')).toBeFocused()
  await expect(coinsOn(page)).toBeHidden()
})
