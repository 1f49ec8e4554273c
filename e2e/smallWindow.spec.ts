import { levelFromRows } from '../shared/testing/levelFromRows'
import { dragCells } from './support/cells'
import { expect, test } from './support/editor'
import { layerRow, runByPalette } from './support/frame'
import { openFloor } from './support/objects'
import { PROJECT, projectFiles, worldArea } from './support/world'

test('the palette gets its room back after work on objects, but no row moves under the pointer', async ({
  startEditor,
}) => {
  const { page, place, drag } = await openFloor(startEditor)
  await page.setViewportSize({ width: 1024, height: 700 })
  const coin = page.getByRole('button', { name: 'Coin', exact: true })
  await place('Point', [1, 1])
  await expect(coin).not.toBeInViewport()
  await page.getByRole('separator', { name: 'Resize the layers panel' }).press('ArrowDown')
  const walls = layerRow(page, 'Walls')
  await walls.hover()
  const before = await walls.boundingBox()
  await walls.click()
  await expect(page.getByRole('tab', { name: 'Minimap' })).toHaveAttribute('aria-selected', 'true')
  expect(await walls.boundingBox()).toEqual(before)
  await drag([2, 2])
  await expect(coin).toBeInViewport({ ratio: 0.9 })
})

test('a notice that was there before a dialog lies behind it', async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'broken.tmx': '<map><layer></map>' } })
  const { page } = editor
  await page.setViewportSize({ width: 1024, height: 700 })
  await editor.chooseFile('broken.tmx', () => page.keyboard.press('ControlOrMeta+o'))
  const notice = page.getByRole('alert').filter({ hasText: 'valid XML' })
  const isOnTop = () =>
    notice.evaluate((card) => {
      const { x, y, width } = card.getBoundingClientRect()
      return card.contains(document.elementFromPoint(x + width / 2, y + 4))
    })
  expect(await isOnTop()).toBe(true)
  await runByPalette(page, 'Keyboard shortcuts')
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible()
  expect(await isOnTop()).toBe(false)
})

test('a thing that is placed stays in sight in the palette, and goes by its type', async ({
  startEditor,
}) => {
  const { page } = await startEditor()
  await page.setViewportSize({ width: 1024, height: 700 })
  await page.getByRole('button', { name: 'Keys, doors and hazards' }).click()
  const swatch = page.getByRole('toolbar', { name: 'Materials' }).getByRole('button', { name: 'Switch' })
  await swatch.click()
  await dragCells(page, 'square', [[13, 10]])
  await expect(page.getByLabel('Object name')).toHaveAttribute('placeholder', /^Switch #/)
  await expect(swatch).toBeInViewport({ ratio: 0.9 })
})

test('Make playable has room for its reason beside a project’s list of levels', async ({ startEditor }) => {
  const level = levelFromRows(['#####', '#@.o#', '#####'])
  const files = await projectFiles({ hall: { level }, yard: { level, x: 5 } })
  const { page, menu } = await startEditor({ files, open: PROJECT })
  await page.setViewportSize({ width: 1024, height: 700 })
  await worldArea(page).waitFor()
  await menu('Play', 'Make playable')
  const [modes, levels] = [
    page.getByRole('radiogroup', { name: 'Mode' }),
    page.getByLabel('Level to preview'),
  ]
  const [line, list] = [await modes.locator('..').boundingBox(), await levels.boundingBox()]
  expect(list.x + list.width).toBeLessThanOrEqual(line.x + line.width)
  expect(line.height).toBeLessThan(2 * list.height)
})
