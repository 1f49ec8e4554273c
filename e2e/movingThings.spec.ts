import { cellOnPage, colorAtCell, dragCells, switchView } from './support/cells'
import { expect, test } from './support/editor'

const TOWER = JSON.stringify({
  name: 'Shaft',
  color: { wall: '#d2d2d2', platform: '#ddbb99', stroke: '#333333' },
  map: Array.from({ length: 14 }, () => ' '.repeat(12)),
})

test('a lift is placed with one click, and previewed along the path that it is given', async ({
  startEditor,
}) => {
  const { page, menu } = await startEditor({ files: { 'shaft.json': TOWER }, open: 'shaft.json' })
  await switchView(page, 'square')
  await menu('View', 'Fit the level')
  const time = page.getByRole('slider', { name: 'Time' })
  await page.getByRole('button', { name: 'Lift', exact: true }).click()
  await expect(time).toHaveCount(0)
  const { x, y } = await cellOnPage(page, 'square', [3, 12])
  await page.mouse.click(x, y)
  await expect(page.getByRole('spinbutton', { name: 'Speed' })).toHaveValue('3')

  await dragCells(page, 'square', [
    [3, 6],
    [9, 12],
  ])
  await expect(time).toHaveAttribute('aria-valuemax', '6')
  const bare = await colorAtCell(page, 'square', [9, 12])
  for (let i = 0; i < 7; i++) await time.press('PageUp')
  await expect(time).toHaveAttribute('aria-valuenow', '3.5')
  await expect.poll(() => colorAtCell(page, 'square', [9, 12])).not.toEqual(bare)

  for (let i = 0; i < 2; i++) await page.keyboard.press('ControlOrMeta+z')
  await expect(time).toHaveCount(0)
  await expect.poll(() => colorAtCell(page, 'square', [9, 12])).toEqual(bare)
})
