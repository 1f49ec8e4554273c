import { cellOnPage, paneArea, switchView } from './support/cells'
import { expect, test } from './support/editor'
import { field } from './support/objects'
import { towerFile } from './support/play'
import { open } from './support/tilesetRoom'

test('a tower keeps its view behind another tab, and its foot in sight as it grows', async ({
  startEditor,
}) => {
  const files = { 'tower.json': towerFile(Array(30).fill(' X        ')), 'room.txt': '..\n' }
  const editor = await startEditor({ files, open: 'tower.json' })
  const { page } = editor
  await switchView(page, 'iso')
  await open(editor, 'room.txt')
  await page.getByRole('tab', { name: 'tower.json' }).click()
  await expect(paneArea(page, 'iso')).toBeVisible()

  await switchView(page, 'tower')
  const foot = await cellOnPage(page, 'tower', [0, 29])
  await editor.menu('Level', 'Resize level')
  await field(page, 'Height').fill('90')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('contentinfo')).toContainText('10 × 90')
  expect((await cellOnPage(page, 'tower', [0, 89])).y).toBeCloseTo(foot.y)
})
