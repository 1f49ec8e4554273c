import type { Page } from '@playwright/test'
import { expect, type Editor } from './editor'

/** Runs a command by its title, through the palette. */
export async function runByPalette(page: Page, title: string) {
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('combobox', { name: 'Search commands' }).fill(title)
  await page.keyboard.press('Enter')
}

export function layerRow(page: Page, name: string) {
  return page.getByRole('treeitem', { name: new RegExp(`^${name} `) })
}

/** Presses Ctrl+S and gives the file once it is on disk. */
export async function saveAndRead(editor: Editor, name: string) {
  await editor.page.keyboard.press('ControlOrMeta+s')
  await expect(editor.page.getByRole('tab', { name, exact: true })).toBeVisible()
  return editor.read(name)
}
