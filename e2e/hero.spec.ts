import { expect, test } from './support/editor'

const LEDGE = ['#      o#', '#      ##', ...Array(4).fill('#       #'), '#@      #', '#########'].join('\n')

test('choosing Platform gives square cells and a hero whose jump is set in tiles', async ({
  startEditor,
}) => {
  const { page, menu } = await startEditor({ files: { 'ledge.txt': LEDGE }, open: 'ledge.txt' })
  const field = (name: string) => page.getByRole('spinbutton', { name })
  await expect(page.getByRole('tab', { name: /ledge/ })).toBeVisible()
  await menu('Level', 'Level settings')
  await page.getByRole('radio', { name: 'Platform' }).click()
  await expect(field('Cell width')).toHaveValue('1')
  await expect(page.getByRole('radio', { name: 'Pit' })).toBeChecked()

  await field('Jump height').fill('6.5')
  await field('Jump height').press('Tab')
  await expect(page.getByRole('img', { name: /^A jump 6.5 tiles high/ })).toBeVisible()
  await page.getByRole('checkbox', { name: 'Dash' }).click()
  await page.getByRole('button', { name: 'Apply' }).click()
  await expect(page.getByRole('button', { name: 'No problems' })).toBeVisible()

  await page.keyboard.press('g')
  await expect(page.getByRole('region', { name: 'Game' })).toContainText('dashes')
})
