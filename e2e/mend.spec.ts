import type { Page } from '@playwright/test'
import { levelFromText } from '../shared/formats/text/levelFromText'
import { expect, test } from './support/editor'
import { PROJECT, projectFiles } from './support/world'

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const mends = (page: Page) => page.getByRole('group', { name: 'Mends' })

test('one click on an offer cures a problem, and one undo brings it back', async ({ startEditor }) => {
  const { page } = await startEditor({ files: { 'moat.txt': '@.#.>\n..~..\n' }, open: 'moat.txt' })
  await button(page, '1 problem').click()
  await button(page, 'Mend: Unreachable exit at 4, 0').click()
  await expect(mends(page)).toHaveAttribute('aria-busy', 'false')
  await expect(mends(page).getByRole('button')).toHaveText([/A gap/, /A floor/])
  await mends(page).getByRole('button', { name: 'A floor' }).click()
  await expect(button(page, 'No problems')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(button(page, 'Mend: Unreachable exit at 4, 0')).toBeVisible()
  await expect(mends(page)).toBeHidden()
})

test('a problem in one level is mended in another', async ({ startEditor }) => {
  const files = await projectFiles({
    Hall: { level: levelFromText(['####', '@.#.', '####']) },
    Vault: { level: levelFromText(['####', '...>', '####']), x: 4 },
  })
  const { page } = await startEditor({ files, open: PROJECT })
  await button(page, '1 problem').click()
  await button(page, 'Mend: Unreachable exit at 3, 1').click()
  await expect(mends(page)).toHaveAttribute('aria-busy', 'false')
  await mends(page).getByRole('button', { name: 'A gap 1 cell in “Hall”' }).click()
  await expect(button(page, 'No problems')).toBeVisible()
})
