import type { Page } from '@playwright/test'
import { dragCells } from './support/cells'
import { expect, test, type Editor } from './support/editor'

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const levelRow = (page: Page, name: string) =>
  page.getByRole('listbox', { name: 'Levels' }).getByRole('option', { name })

async function openKeep({ page, menu }: Editor) {
  await menu('Help', 'Welcome screen')
  await page.getByRole('region', { name: 'Welcome' }).getByRole('button', { name: /^Keep/ }).click()
}

test('“Show me” takes the stairs through every floor of the keep, to the top of its tower', async ({
  startEditor,
}) => {
  const editor = await startEditor()
  const { page } = editor
  await openKeep(editor)
  await levelRow(page, 'Gatehouse').dblclick()
  await button(page, 'No problems').click()
  await button(page, 'Show me: Exit at 6, 2').click()
  await expect(page.getByRole('tab', { name: /^Tower/, selected: true })).toBeVisible({ timeout: 40_000 })
  await expect(page.getByText('Finished').first()).toBeVisible({ timeout: 40_000 })
})

test("the keep's key, moved behind its door, is reported from another floor", async ({ startEditor }) => {
  const editor = await startEditor()
  const { page } = editor
  const openLevel = async (name: string) => {
    await page.getByRole('tab', { name: /^World/ }).click()
    await levelRow(page, name).dblclick()
    await expect(page.getByRole('tab', { name: new RegExp(`^${name}`), selected: true })).toBeVisible()
  }
  await openKeep(editor)
  await openLevel('Cellar')
  await dragCells(page, 'square', [[3, 3]], { button: 'right' })
  await openLevel('Gallery')
  await dragCells(page, 'square', [[12, 2]])
  await openLevel('Cellar')
  await page.keyboard.press('e')
  await dragCells(page, 'square', [[3, 3]])
  await openLevel('Gatehouse')
  await page.getByRole('button', { name: /^\d+ problems$/ }).click()
  await expect(button(page, 'Unreachable red key at 12, 2')).toContainText('behind the red door')
})
