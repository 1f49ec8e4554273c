import { expect, test } from './support/editor'
import { layerRow, runByPalette } from './support/frame'
import { openFloor } from './support/objects'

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
