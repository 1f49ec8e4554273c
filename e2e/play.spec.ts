import type { Page } from '@playwright/test'
import { cellOnPage, colorAtCell, dragCells, paneArea, switchView } from './support/cells'
import { expect, test } from './support/editor'
import { coinsOn, holdUntilCoins, towerFile } from './support/play'

const LADDER = towerFile(['        ', '   oo   ', '  HXX   ', ...Array(6).fill('  H     '), '  H   o '])
const LEDGE = towerFile(['        ', '   oo   ', '   XX   ', '      o '])
const YARD = '@.#.o\n..#.#\n....#\n###~.\n'

const findings = (page: Page) => page.getByRole('list', { name: 'Findings' })
const unreachable = (page: Page) => findings(page).getByRole('button', { name: /^Unreachable coin/ })

test('erasing a ladder reports the coins above it, and undo clears them', async ({ startEditor }) => {
  const { page } = await startEditor({ files: { 'tower.json': LADDER }, open: 'tower.json' })
  await switchView(page, 'square')
  await page.getByRole('button', { name: 'No problems' }).click()
  await expect(page.getByRole('status', { name: 'Check' })).toHaveText('No problems · 3 of 3 coins reachable')

  await page.keyboard.press('e')
  await dragCells(page, 'square', [
    [2, 3],
    [2, 9],
  ])
  await expect(unreachable(page)).toHaveCount(2)
  await page.getByRole('button', { name: 'Unreachable coin at 4, 1', exact: true }).click()
  await expect(page.getByLabel('Cell', { exact: true })).toHaveText('4, 1')

  await page.keyboard.press('ControlOrMeta+z')
  await expect(unreachable(page)).toHaveCount(0)
})

test('“Show me” replays the way to a coin', async ({ startEditor }) => {
  const { page } = await startEditor({ files: { 'tower.json': LADDER }, open: 'tower.json' })
  await page.getByRole('button', { name: 'No problems' }).click()
  await page.getByRole('button', { name: 'Show me: Coin at 3, 1' }).click()
  await expect(coinsOn(page)).toHaveText(/^[12] \/ 3/)
})

test('play starts from the pointer, meets fresh paint and leaves the level as it was', async ({
  startEditor,
}) => {
  const { page } = await startEditor({ files: { 'tower.json': LEDGE }, open: 'tower.json' })
  await switchView(page, 'square')
  const { x, y } = await cellOnPage(page, 'square', [3, 1])
  await page.mouse.move(x, y)
  await page.keyboard.press('Shift+G')
  await expect(coinsOn(page)).toHaveText('1 / 3')
  // By now the camera has come to rest.
  await expect(page.getByRole('timer')).not.toHaveText('0:00')
  await page.keyboard.press('e')
  await dragCells(page, 'square', [[6, 3]])
  await expect(coinsOn(page)).toHaveText('1 / 2')
  await page.keyboard.press('Escape')
  await expect(coinsOn(page)).toBeHidden()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page).toHaveTitle(/^tower/)
  await page.keyboard.press('g')
  await expect(coinsOn(page)).toHaveText('0 / 3')
})

for (const view of ['iso', 'hex'] as const) {
  test(`the avatar walks around a wall in the ${view} view`, async ({ startEditor }) => {
    const { page } = await startEditor({ files: { 'yard.txt': YARD }, open: 'yard.txt' })
    await switchView(page, view)
    await page.keyboard.press('g')
    await expect(coinsOn(page)).toHaveText('0 / 1')
    await dragCells(page, view, [[4, 3]])
    await expect(page.getByText('4, 3 is unreachable from here').first()).toBeVisible()
    await dragCells(page, view, [[4, 0]])
    await expect(coinsOn(page)).toHaveText('1 / 1')
    await expect(page.getByRole('alert').filter({ hasText: 'Finished' })).toBeVisible()
  })
}

test('the arrow keys walk, and the overlays shade the right cells', async ({ startEditor }) => {
  const { page } = await startEditor({ files: { 'hall.txt': '@..o#.\n' }, open: 'hall.txt' })
  await switchView(page, 'square')
  const colors = async () => [
    await colorAtCell(page, 'square', [1, 0]),
    await colorAtCell(page, 'square', [5, 0]),
  ]
  const [near, far] = await colors()
  await page.keyboard.press('k')
  await expect.poll(colors).toEqual([expect.not.arrayContaining(near!), far])
  await page.keyboard.press('Shift+K')
  expect((await colors())[1]).not.toEqual(far)

  await page.keyboard.press('g')
  await holdUntilCoins(page, 'ArrowRight', '1 / 1')
})

test('play zooms in on the avatar, also in a view chosen meanwhile, and gives the zoom back', async ({
  startEditor,
}) => {
  const field = `@${'.'.repeat(79)}\n` + `${'.'.repeat(80)}\n`.repeat(79)
  const { page } = await startEditor({ files: { 'field.txt': field }, open: 'field.txt' })
  const zoomOf = async (view) =>
    JSON.parse((await paneArea(page, view).getAttribute('data-geometry'))!).camera.zoom
  await switchView(page, 'iso')
  const isoZoom = await zoomOf('iso')
  await switchView(page, 'square')
  const squareZoom = await zoomOf('square')
  await page.keyboard.press('g')
  await expect.poll(() => zoomOf('square')).toBeGreaterThan(2 * squareZoom)
  await page.keyboard.press('2')
  await expect.poll(() => zoomOf('iso')).toBeGreaterThan(2 * isoZoom)
  await page.keyboard.press('Escape')
  await expect.poll(() => zoomOf('iso')).toBe(isoZoom)
  await switchView(page, 'square')
  expect(await zoomOf('square')).toBe(squareZoom)
})

test('a map with no start is warned of only once it has something to reach', async ({ startEditor }) => {
  const { page } = await startEditor({ files: { 'map.txt': '...\n' }, open: 'map.txt' })
  await page.getByRole('button', { name: 'No start to check from' }).click()
  await expect(findings(page)).toContainText('Place a start')
  await page.getByRole('button', { name: 'Exit', exact: true }).click()
  await dragCells(page, 'square', [[1, 0]])
  await expect(page.getByRole('button', { name: '1 problem' })).toBeVisible()
})
