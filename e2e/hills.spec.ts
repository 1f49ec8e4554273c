import { cellOnPage, colorAtCell, paneArea, settled, switchView } from './support/cells'
import { expect, test } from './support/editor'

const SIDE = 8
const cells = (valueAt) =>
  Array.from({ length: SIDE * SIDE }, (_, i) => valueAt(i % SIDE, Math.floor(i / SIDE)))
const GRASS = 9

/** A meadow with a pillar six steps high at (4, 4). */
const MEADOW = JSON.stringify({
  format: 'belfry-level',
  version: 1,
  width: SIDE,
  height: SIDE,
  heights: cells((x, y) => (x === 4 && y === 4 ? 6 : 0)),
  tilesets: [{ type: 'built-in', name: 'belfry', firstId: 1 }],
  layers: [{ type: 'tiles', name: 'Floor', auto: 'floor', cells: cells(() => GRASS) }],
})

async function openMeadow(startEditor) {
  const editor = await startEditor({ files: { 'meadow.json': MEADOW }, open: 'meadow.json' })
  await paneArea(editor.page, 'square').focus()
  await switchView(editor.page, 'iso')
  return editor
}

test('a cliff is picked as its cell, takes a chosen tile, and can be cut away', async ({ startEditor }) => {
  const { page, menu } = await openMeadow(startEditor)
  const readout = page.getByLabel('Cell', { exact: true })
  const behindTheCliff = await cellOnPage(page, 'iso', [3.3, 3.6])
  await page.mouse.move(behindTheCliff.x, behindTheCliff.y)
  await expect(readout).toHaveText('4, 4')

  await menu('Level', 'Level settings')
  await page.getByRole('button', { name: 'Cliff tile', exact: true }).click()
  await page
    .getByRole('dialog', { name: 'Choose a cliff tile' })
    .getByRole('button', { name: 'Water' })
    .click()
  await page.getByRole('button', { name: 'Apply' }).click()
  const [red, , blue] = await colorAtCell(page, 'iso', [3.3, 3.6])
  expect(blue).toBeGreaterThan(red * 1.5)

  await page.getByRole('button', { name: 'Cut away above a height' }).click()
  await page.getByRole('slider', { name: 'Cut away above' }).press('Home')
  await page.mouse.move(behindTheCliff.x + 1, behindTheCliff.y)
  await expect(readout).toHaveText('3, 4')
})

test('clicks on one spot raise one hill, and the camera holds still', async ({ startEditor }) => {
  const { page, read } = await openMeadow(startEditor)
  await page.keyboard.press('u')
  await page.getByLabel('Size', { exact: true }).fill('3')
  await page.getByLabel('Size', { exact: true }).press('Enter')
  const spot = await cellOnPage(page, 'iso', [1, 1])
  for (let i = 0; i < 9; i++) {
    await page.mouse.click(spot.x, spot.y)
    await settled(page, 'iso')
  }
  expect(await cellOnPage(page, 'iso', [1, 1])).toEqual(spot)
  await page.keyboard.press('ControlOrMeta+s')
  await expect.poll(async () => JSON.parse(await read('meadow.json')).heights[SIDE + 1]).toBe(9)
  expect(JSON.parse(await read('meadow.json')).heights[3 * SIDE + 3]).toBe(0)
})
