import { expect, test } from './support/editor'
import { addSheet, drawSheet, palette } from './support/tilesets'

test('a large sheet is seen whole in a small window, and other levels keep their sidebar', async ({
  startEditor,
}) => {
  const editor = await startEditor({ files: { 'sheet.png': drawSheet(24, 20) } })
  const { page } = editor
  await page.setViewportSize({ width: 1024, height: 700 })
  const sidebarWidth = async () => Math.round((await page.getByRole('complementary').boundingBox())!.width)
  const outOfSight = () =>
    palette(page).evaluate(
      (tiles) => tiles.scrollWidth - tiles.clientWidth + tiles.scrollHeight - tiles.clientHeight,
    )
  await addSheet(editor, 'sheet.png')
  await expect.poll(outOfSight).toBe(0)

  const minimap = page.getByRole('tab', { name: 'Minimap' })
  await minimap.click()
  await expect(page.getByRole('tabpanel', { name: 'Minimap' }).locator('canvas').first()).toBeInViewport()
  await expect.poll(outOfSight).toBeGreaterThan(0)
  await minimap.click()
  await expect.poll(outOfSight).toBe(0)

  for (const name of ['Untitled', 'Untitled 2']) {
    await page.keyboard.press('Alt+n')
    await page.getByRole('button', { name: 'Create' }).click()
    await expect(page.getByRole('tab', { name, exact: true })).toBeVisible()
  }
  await expect.poll(sidebarWidth).toBe(288)
})
