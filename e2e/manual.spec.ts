import { expectNoViolations } from './support/axe'
import { expect, test } from './support/editor'

test('F1 opens the manual at the work in hand, from the editor and from a dialog', async ({
  startEditor,
}) => {
  const { page, menu } = await startEditor()
  const manual = page.getByRole('dialog', { name: 'Manual' })
  const title = manual.getByRole('heading', { level: 1 })
  await page.getByRole('tab', { name: 'Problems' }).click()
  await page.keyboard.press('F1')
  await expect(title).toHaveText(/check/)
  await expectNoViolations(page, 'the manual')

  await manual.getByLabel('Search the manual').fill('world file')
  await manual.getByRole('button', { name: 'The world file' }).click()
  await expect(manual.getByRole('article').getByRole('heading', { name: 'The world file' })).toBeInViewport()
  await manual.getByRole('button', { name: 'Back' }).click()
  await expect(title).toHaveText(/check/)
  await manual.getByRole('button', { name: 'Close dialog' }).click()

  await menu('Object', 'Object types')
  await page.keyboard.press('F1')
  await expect(title).toHaveText(/^Objects/)
  await expect(manual.getByRole('heading', { name: 'Types and enums' })).toBeInViewport()
})

test('Home offers the manual, and a dialog’s help follows what is chosen in it', async ({ startEditor }) => {
  const { page, menu } = await startEditor()
  const manual = page.getByRole('dialog', { name: 'Manual' })
  const title = manual.getByRole('heading', { level: 1 })
  await menu('Help', 'Welcome screen')
  await page.getByRole('button', { name: 'Manual', exact: true }).click()
  await expect(title).toHaveText('The manual')
  await manual.getByRole('button', { name: 'Close dialog' }).click()

  await menu('File', 'New level')
  await page.getByRole('radio', { name: 'Platformer' }).click()
  await page.keyboard.press('F1')
  await expect(title).toHaveText('A platformer')
  await expect(manual.getByRole('img', { name: /easiest route/ })).not.toHaveJSProperty('naturalWidth', 0)
})

test('F1 follows the panel or the popover that is in use', async ({ startEditor }) => {
  const { page } = await startEditor()
  const manual = page.getByRole('dialog', { name: 'Manual' })
  await page.keyboard.press('u')
  await page.getByRole('tab', { name: 'Problems' }).click()
  await page.keyboard.press('F1')
  await expect(manual.getByRole('heading', { level: 1 })).toHaveText(/check/)
  await manual.getByRole('button', { name: 'Close dialog' }).click()

  await page.getByRole('button', { name: 'Shadows', exact: true }).click()
  await page.keyboard.press('F1')
  await expect(manual.getByRole('heading', { name: 'Shadows', exact: true })).toBeInViewport()
})
