import type { Page } from '@playwright/test'
import { expect, IN_ELECTRON, test } from './support/editor'

test.skip(IN_ELECTRON, "Electron uses the system's dialogs")

const files = {
  'start.txt': '#.#\n',
  'notes.doc': '',
  'world/cave 10.txt': '###\n',
  'world/cave 9.TXT': '...\n',
  'world/old.belfry': 'keep me',
}

const entries = (page: Page) => page.getByRole('listbox', { name: 'Files' }).getByRole('option')
const nameField = (page: Page) => page.getByRole('textbox', { name: 'File name' })

test('a level in a folder is opened from the keyboard', async ({ startEditor }) => {
  const { page, menu } = await startEditor({ files })
  await menu('File', 'Open…')
  await expect(entries(page)).toHaveText([/^world/, /^start\.txt/])
  await expect(page.getByRole('button', { name: 'Up one folder' })).toBeDisabled()
  await page.keyboard.press('Shift+Tab')
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await expect(entries(page)).toHaveText([/^cave 9/, /^cave 10/, /^old/])
  await page.keyboard.press('c')
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await expect(page).toHaveTitle(/cave 10/)
})

test('a name that is missing or outside the root is explained in place', async ({ startEditor }) => {
  const { page, menu } = await startEditor({ files })
  await menu('File', 'Open…')
  for (const [name, problem] of [
    ['nothing.txt', 'There is no file'],
    ['../elsewhere.txt', 'outside the folders'],
  ] as const) {
    await nameField(page).fill(name)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(problem)
  }
})

test('saving asks before it replaces a file, and can make a folder', async ({ startEditor }) => {
  const { page, menu, read } = await startEditor({ files, open: 'start.txt' })
  await menu('File', 'Save as')
  await page.getByRole('option', { name: 'world, folder' }).dblclick()
  await expect(page.getByRole('button', { name: 'world' })).toBeVisible()
  await nameField(page).fill('old.belfry')
  await page.keyboard.press('Enter')
  await page
    .getByRole('dialog', { name: 'Replace “old.belfry”?' })
    .getByRole('button', { name: 'Cancel' })
    .click()

  await page.getByRole('button', { name: 'New folder' }).click()
  await page.keyboard.type('act 2\n')
  await expect(page.getByRole('button', { name: 'act 2' })).toBeVisible()
  await nameField(page).fill('copy')
  await page.keyboard.press('Enter')
  await expect.poll(() => read('world/act 2/copy.txt').catch(() => '')).toBe('#.#\n')
  expect(await read('world/old.belfry')).toBe('keep me')
})
