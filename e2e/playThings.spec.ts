import { dragCells, switchView } from './support/cells'
import { expect, test } from './support/editor'
import { holdUntilCoins } from './support/play'

test('a door from the palette stops the player until they hold its key', async ({ startEditor }) => {
  const { page } = await startEditor({
    files: { 'cell.txt': '#######\n#a@..o#\n#######\n' },
    open: 'cell.txt',
  })
  await switchView(page, 'square')
  const door = page.getByRole('button', { name: 'Red door', exact: true })
  await expect(door).toHaveCount(0)
  await page.getByRole('button', { name: 'Keys, doors and hazards' }).click()
  await door.click()
  await dragCells(page, 'square', [[4, 1]])

  await page.keyboard.press('g')
  const game = page.getByRole('region', { name: 'Game' })
  await expect(game).toBeVisible()
  await page.keyboard.down('ArrowRight')
  await expect(game).toContainText('Red door: needs the red key')
  await page.keyboard.up('ArrowRight')
  await page.keyboard.down('ArrowLeft')
  await expect(game.getByRole('list', { name: 'Held' })).toHaveText('Red key')
  await page.keyboard.up('ArrowLeft')
  await holdUntilCoins(page, 'ArrowRight', '1 / 1')
})
