import type { Page } from '@playwright/test'
import { expectNoViolations } from './support/axe'
import { cellOnPage, dragCells, paneArea } from './support/cells'
import { expect, test } from './support/editor'
import { layerRow, saveAndRead } from './support/frame'
import { expectFields } from './support/objects'

/** Opens a map with objects named "crate 1" and so on, two cells apart in rows of 100. */
function withCrates(count: number) {
  const crates = Array.from({ length: count }, (_, i) => {
    const [x, y] = [(i % 100) * 64, Math.floor(i / 100) * 64]
    return `<object id="${i + 1}" name="crate ${i + 1}" x="${x}" y="${y}" width="32" height="32"/>`
  })
  const size = `width="${Math.min(count, 100) * 2}" height="${Math.ceil(count / 100) * 2}"`
  const map = `<map orientation="orthogonal" ${size} tilewidth="32" tileheight="32">
    <objectgroup id="1" name="Store">${crates.join('')}</objectgroup></map>`
  return { files: { 'map.tmx': map }, open: 'map.tmx' }
}

const crate = (page: Page, id: number) => page.getByRole('treeitem', { name: `crate ${id} #${id}` })
const selectedCrates = (page: Page) => page.getByRole('treeitem', { name: /#/, selected: true })
const unfold = (page: Page) => page.getByRole('button', { name: /^Objects: / }).click()

test('of 5,000 objects only those in sight have rows, and a click selects and reveals one', async ({
  startEditor,
}) => {
  const { page } = await startEditor(withCrates(5000))
  await unfold(page)
  await expect(crate(page, 5000)).toBeVisible()
  expect(await page.getByRole('treeitem').count()).toBeLessThan(100)
  await page.keyboard.press('ControlOrMeta+0')
  const { x, y } = (await paneArea(page, 'square').boundingBox())!
  expect((await cellOnPage(page, 'square', [2, 0])).x).toBeLessThan(x)

  await page.getByRole('tree').evaluate((tree) => tree.scrollTo(0, tree.scrollHeight))
  await crate(page, 2).click()
  await expectFields(page, { 'Object name': 'crate 2', X: 64, Y: 0 })
  const revealed = await cellOnPage(page, 'square', [2, 0])
  expect(Math.min(revealed.x - x, revealed.y - y)).toBeGreaterThan(0)

  await dragCells(page, 'square', [[2, 4]])
  await expect(selectedCrates(page)).toHaveAccessibleName('crate 202 #202')
  await expect(crate(page, 202)).toBeInViewport()
})

test('objects are selected together, renamed and hidden in the list, and its menu acts on them', async ({
  startEditor,
}) => {
  const editor = await startEditor(withCrates(5))
  const { page } = editor
  await unfold(page)
  await crate(page, 5).click()
  await crate(page, 2).click({ modifiers: ['Shift'] })
  await crate(page, 4).click({ modifiers: ['ControlOrMeta'] })
  await expect(selectedCrates(page)).toHaveText([/#5/, /#3/, /#2/])
  await expectNoViolations(page, 'the list of objects', 'aside')
  await crate(page, 3).click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Delete objects' }).click()

  await crate(page, 4).getByRole('button', { name: 'Hide object' }).click()
  await crate(page, 1).dblclick()
  await page.keyboard.type('barrel')
  await page.keyboard.press('Enter')
  expect((await saveAndRead(editor, 'map.tmx')).match(/<object .*?>/g)).toEqual([
    '<object id="1" name="barrel" x="0" y="0" width="32" height="32"/>',
    '<object id="4" name="crate 4" x="192" y="0" width="32" height="32" visible="0"/>',
  ])
})

test('the list of objects works from the keyboard', async ({ startEditor }) => {
  const { page } = await startEditor(withCrates(4))
  async function press(...keys: string[]) {
    for (const key of keys) await page.keyboard.press(key)
  }
  await page.getByRole('tree').focus()
  await press('ArrowDown', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Shift+ArrowDown')
  await expect(selectedCrates(page)).toHaveText([/#3/, /#2/])
  await press('Delete', 'Space')
  await expect(selectedCrates(page)).toHaveAccessibleName('crate 1 #1, hidden')
  await press('F2', 'k', 'e', 'g', 'Enter')
  await expect(page.getByRole('treeitem', { name: /#/ })).toHaveText([/^crate 4/, /^keg/])
  await press('ArrowLeft', 'ArrowLeft')
  await expect(layerRow(page, 'Store')).toHaveAttribute('aria-expanded', 'false')
})
