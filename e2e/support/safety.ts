import { readdir, rename, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { dragCells, type CellAt } from './cells'
import { expect, type Editor } from './editor'

export const ROOM = '.....\n.....\n.....\n'

export const tab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true })

export const dialogButton = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true })

export async function paintWall(page: Page, ...cells: CellAt[]) {
  await page.getByLabel('Wall', { exact: true }).first().click()
  await dragCells(page, 'square', cells)
}

/** As git and most editors do it. */
export async function replaceByRename(editor: Editor, name: string, content: string) {
  await editor.write(`${name}.new`, content)
  await rename(editor.path(`${name}.new`), editor.path(name))
}

export async function expectSavedAs(editor: Editor, name: string, content: string) {
  await editor.page.keyboard.press('ControlOrMeta+S')
  await expect.poll(() => editor.read(name)).toBe(content)
  await expect(tab(editor.page, name)).toBeVisible()
}

/** The size of each log in the recovery store. */
export async function recoveryLogs({ dataFolder }: Editor) {
  const folder = join(dataFolder, 'recovery')
  const names = (await readdir(folder).catch(() => [])).filter((name) => !name.startsWith('.'))
  return Promise.all(names.map(async (name) => (await stat(join(folder, name)).catch(() => null))?.size))
}

/** The store is cleared just after a save. A kill before that leaves work that the next start offers. */
export async function endAfterSave(editor: Editor) {
  await expect.poll(() => recoveryLogs(editor)).toEqual([])
  await editor.kill()
}

/** Waits as long as the promise allows, after which all work must be safe. */
export const twoSeconds = (page: Page) => page.waitForTimeout(2000)
