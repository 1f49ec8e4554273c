import { createCanvas } from '@napi-rs/canvas'
import { VIEW_IDS } from '../shared/views/viewId'
import { dragCells, switchView, type CellAt } from './support/cells'
import { expect, test } from './support/editor'
import { exportLevelJson } from './support/exports'
import { clickRaised, groundUnderPointer, pointAtRaised, setHeights, takeHeightTool } from './support/heights'
import { dialogButton } from './support/safety'
import { button } from './support/tilesetRoom'

test('a hex tactics map gets a hill, a cliff, a river and a wood, and a ramp clears its ledge', async ({
  startEditor,
}) => {
  test.slow()
  const editor = await startEditor()
  const { page } = editor
  await editor.menu('File', 'New level')
  await page.getByRole('dialog').getByRole('radio', { name: 'Hex board' }).click()
  await button(editor, 'Create').click()
  await button(editor, 'Water').click()
  await dragCells(page, 'hex', [
    [10, 0],
    [10, 8],
  ])

  await takeHeightTool(page, ['Raise', 'Freehand'], { Size: 2 })
  await dragCells(page, 'hex', [[3, 10]])
  await setHeights(page, 'hex', 3, [2, 2], [7, 5])
  await button(editor, 'Pine').click()
  for (const cell of [
    [3, 3],
    [6, 3],
  ] as CellAt[])
    await clickRaised(page, 'hex', cell)
  await button(editor, 'Coin').click()
  await clickRaised(page, 'hex', [4, 4])
  await expect(groundUnderPointer(page)).toHaveText('3')

  await button(editor, '1 problem').click()
  await page.getByText('Unreachable coin').hover()
  await expect(page.getByRole('tooltip')).toContainText('on a ledge that can’t be climbed')
  await button(editor, 'Ramp').click()
  await dragCells(page, 'hex', [[5, 6]])
  await expect(page.getByText('No problems').first()).toBeVisible()
  for (const viewId of VIEW_IDS) {
    await switchView(page, viewId)
    await page.screenshot({ path: test.info().outputPath(`${viewId}.png`) })
  }

  const { layout, width, heights, things } = await exportLevelJson(editor, 'tactics.json')
  const heightsAt = (...cells: CellAt[]) => cells.map(([x, y]) => heights[y * width + x])
  expect([layout.kind, heightsAt([4, 4], [3, 3], [5, 6], [3, 10], [10, 3])]).toEqual([
    'hexagonal',
    [3, 3, 0, 1, 0],
  ])
  expect(things).toContainEqual({ role: 'coin', x: 4, y: 4 })
})

test('heights come from an image, a picked height and the selection, and outlast undo and reopening', async ({
  startEditor,
}) => {
  const canvas = createCanvas(6, 1)
  const context = canvas.getContext('2d')
  for (let x = 0; x < 6; x++) {
    context.fillStyle = `rgb(${51 * x} ${51 * x} ${51 * x})`
    context.fillRect(x, 0, 1, 1)
  }
  const files = { 'strip.txt': '......\n......\n', 'slope.png': canvas.toBuffer('image/png') }
  const editor = await startEditor({ files, open: 'strip.txt' })
  const { page } = editor
  await expect(groundUnderPointer(page)).toHaveCount(0)
  await editor.chooseFile('slope.png', () => editor.menu('Level', 'Heights from an image'))
  await page.getByRole('spinbutton', { name: 'White is' }).fill('10')
  await dialogButton(page, 'Set heights').click()

  await takeHeightTool(page, ['Freehand'], { Size: 1 })
  await dragCells(page, 'square', [[4, 0]], { button: 'right' })
  await dragCells(page, 'square', [[0, 1]])
  await page.keyboard.press('r')
  await dragCells(page, 'square', [
    [1, 1],
    [2, 1],
  ])
  for (const [key, height] of [
    ['Shift+U', '5'],
    ['Shift+U', '6'],
    ['ControlOrMeta+z', '5'],
  ]) {
    await page.keyboard.press(key)
    await expect(groundUnderPointer(page)).toHaveText(height)
  }
  await page.keyboard.press('ControlOrMeta+s')
  await expect(page.getByRole('dialog')).toContainText('height')
  await editor.chooseFile('strip.belfry', () => dialogButton(page, 'Save as .belfry…').click())
  await expect(page).toHaveTitle(/^strip\.belfry/)
  await page.keyboard.press('Alt+w')
  await editor.chooseFile('strip.belfry', () => page.keyboard.press('ControlOrMeta+o'))
  await expect(page).toHaveTitle(/^strip\.belfry/)
  await pointAtRaised(page, 'square', [5, 0])
  await expect(groundUnderPointer(page)).toHaveText('10')
  expect((await exportLevelJson(editor, 'strip.json')).heights).toEqual([
    0, 2, 4, 6, 8, 10, 8, 3, 5, 6, 8, 10,
  ])
})
