import type { Page } from '@playwright/test'
import { expect, test } from './support/editor'
import { saveAndRead } from './support/frame'

async function fill(page: Page, values: Record<string, number>) {
  for (const [name, value] of Object.entries(values)) {
    await page.getByRole('spinbutton', { name, exact: true }).fill(String(value))
  }
}

test('a new room is walls around a floor', async ({ startEditor }) => {
  const editor = await startEditor()
  await editor.page.keyboard.press('ControlOrMeta+n')
  await fill(editor.page, { Width: 4, Height: 3 })
  await editor.page.keyboard.press('Enter')
  await expect(editor.page.getByRole('contentinfo')).toContainText('4 × 3')
  await editor.chooseFile('room.txt', () => editor.menu('File', 'Save as'))
  await expect.poll(() => editor.read('room.txt').catch(() => '')).toBe('####\n#@.#\n####\n')
})

for (const kind of ['Room', 'Hex board', 'Tower', 'Platformer']) {
  test(`a new ${kind.toLowerCase()} has no problems, and no goal yet`, async ({ startEditor }) => {
    const { page } = await startEditor({ files: { 'lost.txt': '.o\n' }, open: 'lost.txt' })
    await expect(page.getByRole('button', { name: '1 problem' })).toBeVisible()
    await page.keyboard.press('ControlOrMeta+n')
    await page.getByRole('dialog').getByRole('radio', { name: kind }).click()
    await page.getByRole('button', { name: 'Create' }).click()
    await expect(page.getByRole('button', { name: 'Nothing to judge' })).toBeVisible()
  })
}

test('a size past the limits is explained, and a huge tower opens in its own view', async ({
  startEditor,
}) => {
  const editor = await startEditor()
  const { page } = editor
  await editor.menu('File', 'New level')
  await page.getByRole('dialog').getByRole('radio', { name: 'Tower' }).click()
  await fill(page, { Width: 20_000 })
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'over the limit of 16,384 cells a side',
  )
  await fill(page, { Width: 4096, Height: 4096 })
  await page.getByRole('button', { name: 'Create' }).click()
  await expect(page.getByLabel('Tower view', { exact: true })).toBeVisible()
  await expect(page.getByRole('contentinfo')).toContainText('4096 × 4096')
})

test('resizing, inserting, deleting and shifting reach the file, and undo a step each', async ({
  startEditor,
}) => {
  const editor = await startEditor({ files: { 'a.txt': '#.\n.o\n' }, open: 'a.txt' })
  const { page } = editor
  const change = async (item: string, values: Record<string, number>) => {
    await editor.menu('Level', item)
    if (item === 'Resize') await page.getByRole('radio', { name: 'Bottom right' }).click()
    await fill(page, values)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('tab', { name: 'a.txt, unsaved' })).toBeVisible()
    return saveAndRead(editor, 'a.txt')
  }
  expect(await change('Resize', { Width: 3, Height: 3 })).toBe('   \n #.\n .o\n')
  expect(await change('Insert columns', { 'Before column': 2 })).toBe('    \n # .\n . o\n')
  expect(await change('Delete rows', { 'From row': 0 })).toBe(' # .\n . o\n')
  expect(await change('Shift', { Right: 1 })).toBe('. # \no . \n')
  for (let step = 0; step < 4; step++) await page.keyboard.press('ControlOrMeta+z')
  expect(await saveAndRead(editor, 'a.txt')).toBe('#.\n.o\n')
})

test('level settings apply as one step, and not at all when cancelled', async ({ startEditor }) => {
  const editor = await startEditor()
  const { page } = editor
  const undo = page.getByRole('button', { name: 'Undo', exact: true })
  await editor.menu('Level', 'Level settings')
  await page.getByRole('checkbox', { name: 'Wrap' }).click()
  await page.getByRole('button', { name: 'Cancel' }).click()
  await expect(undo).toBeDisabled()

  await editor.menu('Level', 'Level settings')
  await page.getByRole('textbox', { name: 'Name' }).fill('Keep')
  await page.getByRole('checkbox', { name: 'Wrap' }).click()
  await page.getByRole('radio', { name: 'Platform' }).click()
  await fill(page, { Gravity: 20 })
  await page.getByRole('button', { name: 'Apply' }).click()
  await expect(page.getByRole('tab', { name: 'Keep, unsaved' })).toBeVisible()

  await editor.menu('Level', 'Level settings')
  await expect(page.getByRole('checkbox', { name: 'Wrap' })).toBeChecked()
  await expect(page.getByRole('spinbutton', { name: 'Gravity' })).toHaveValue('20')
  await page.getByRole('dialog').getByRole('radio', { name: 'Tower' }).click()
  await expect(page.getByRole('spinbutton', { name: 'Gravity' })).toHaveValue('39.2')
  await page.keyboard.press('Escape')
  await undo.click()
  await expect(undo).toBeDisabled()
})
