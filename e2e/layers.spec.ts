import { readFile } from 'node:fs/promises'
import { colorAtCell, settled } from './support/cells'
import { expect, test } from './support/editor'
import { layerRow, runByPalette, saveAndRead } from './support/frame'

const TILED_MAP = `<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="stone" tilewidth="16" tileheight="16" tilecount="1"><tile id="0"/></tileset>
 <layer id="1" name="Ground" width="2" height="1"><data encoding="csv">1,1</data></layer>
 <layer id="2" name="Solid" width="2" height="1"><data encoding="csv">1,0</data></layer>
</map>`

test('layers are added, renamed, dragged through a group, duplicated and deleted, a step each', async ({
  startEditor,
}) => {
  const editor = await startEditor()
  const { page } = editor
  const rows = page.getByRole('treeitem')
  await page.getByRole('button', { name: 'Add layer' }).click()
  await page.getByRole('menuitem', { name: 'New group' }).click()
  await editor.menu('Layer', 'Rename layer')
  await expect(page.getByRole('textbox', { name: 'Layer name' })).toBeFocused()
  await page.keyboard.type('Decor')
  await page.keyboard.press('Enter')

  await layerRow(page, 'Things').dragTo(layerRow(page, 'Decor'))
  await expect(layerRow(page, 'Things')).toHaveAttribute('aria-level', '2')
  await page.keyboard.press('ControlOrMeta+Shift+ArrowUp')
  await expect(rows).toHaveText([/Auto/, 'Things', 'Decor', 'Walls', 'Floor'])

  await page.keyboard.press('ControlOrMeta+Shift+d')
  await expect(layerRow(page, 'Things copy')).toHaveAttribute('aria-selected', 'true')
  await page.getByRole('button', { name: 'Delete layer' }).click()
  await expect(layerRow(page, 'Things')).toHaveAttribute('aria-selected', 'true')

  await page.getByRole('tab', { name: 'History' }).click()
  const steps = page.getByRole('listbox', { name: 'Undo steps' })
  await expect(steps.getByRole('option')).toHaveCount(7)
  await steps.getByRole('option').first().click()
  await expect(rows).toHaveText([/Auto/, 'Things', 'Walls', 'Floor'])
})

test('the list works from the keyboard, and a hidden layer of walls is marked', async ({ startEditor }) => {
  const { page } = await startEditor()
  await page.getByRole('tree').focus()
  for (const key of ['ArrowDown', 'Space', 'ArrowDown', 'Space', 'ControlOrMeta+Shift+l'])
    await page.keyboard.press(key)
  await expect(layerRow(page, 'Things')).toHaveAccessibleName('Things layer, hidden')
  await expect(layerRow(page, 'Walls')).toHaveAccessibleName('Walls layer, hidden, locked, holds walls')

  await runByPalette(page, 'Layer settings')
  await page.getByRole('combobox', { name: 'Layer role' }).click()
  await page.getByRole('option', { name: 'None' }).click()
  await expect(layerRow(page, 'Walls')).toHaveAccessibleName('Walls layer, hidden, locked')
})

test('a drag of the opacity slider is one undo step', async ({ startEditor }) => {
  const { page } = await startEditor()
  await layerRow(page, 'Floor').click()
  await page.getByRole('button', { name: 'Layer settings' }).click()
  const thumb = page.getByRole('slider', { name: 'Opacity' })
  await thumb.hover()
  const { x, y } = (await thumb.boundingBox())!
  await page.mouse.down()
  await page.mouse.move(x - 50, y, { steps: 8 })
  await page.mouse.up()
  const percent = page.getByRole('spinbutton', { name: 'Opacity in percent' })
  await expect(percent).not.toHaveValue('100')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(percent).toHaveValue('100')
  await expect(page.getByRole('button', { name: 'Undo', exact: true })).toBeDisabled()
})

test('a setting that is being typed is kept when its popover is clicked away', async ({ startEditor }) => {
  const { page } = await startEditor()
  await layerRow(page, 'Floor').click()
  const settings = page.getByRole('button', { name: 'Layer settings' })
  await settings.click()
  await page.getByRole('spinbutton', { name: 'Offset x' }).fill('12')
  await page.getByRole('tab', { name: 'History' }).click()
  await expect(page.getByRole('option', { name: 'Layer offset' })).toBeVisible()
  await settings.click()
  await expect(page.getByRole('spinbutton', { name: 'Offset x' })).toHaveValue('12')
})

test('an image layer shows its image, and the other layers can be dimmed', async ({ startEditor }) => {
  const image = await readFile(new URL('../resources/belfry-tiles.png', import.meta.url))
  const editor = await startEditor({ files: { 'sky.png': image } })
  const { page } = editor
  const colors = async () => {
    await settled(page, 'square')
    return Promise.all([colorAtCell(page, 'square', [4, 4]), colorAtCell(page, 'square', [20, 18])])
  }
  const [under, beside] = await colors()
  await editor.chooseFile('sky.png', () => editor.menu('Layer', 'New image layer'))
  await expect.poll(async () => (await colors())[0]).not.toEqual(under)
  expect((await colors())[1]).toEqual(beside)
  await page.keyboard.press('h')
  await expect.poll(async () => (await colors())[1]).not.toEqual(beside)
})

test('typing a name fires no shortcut, and Escape puts the name back', async ({ startEditor }) => {
  const { page } = await startEditor()
  await layerRow(page, 'Floor').dblclick()
  await page.keyboard.type('bef xyz 2<b>')
  for (const key of ['Backspace', 'Delete', 'Enter']) await page.keyboard.press(key)
  await expect(page.getByRole('treeitem').last()).toHaveText('bef xyz 2<b')
  await expect(page.getByRole('button', { name: 'Brush', exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  )
  await expect(page.getByLabel('Square view', { exact: true })).toBeVisible()

  await page.keyboard.press('F2')
  await page.keyboard.type('never mind')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('treeitem').last()).toHaveText('bef xyz 2<b')
})

test('a map without roles is offered Make playable, whose wall layer is saved', async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'map.tmx': TILED_MAP }, open: 'map.tmx' })
  const offer = editor.page.getByRole('button', { name: 'Make playable…' }).first()
  await offer.click()
  await editor.page.getByRole('button', { name: 'Apply', exact: true }).click()
  await expect(offer).toBeHidden()
  expect(await saveAndRead(editor, 'map.tmx')).toMatch(/name="Solid"[^]*name="belfry:role" value="wall"/)
})

test('a layer dragged beneath the list shows a line there, and goes to the bottom', async ({
  startEditor,
}) => {
  const { page } = await startEditor()
  const line = page.locator('[data-drop-line]')
  const last = (await layerRow(page, 'Floor').boundingBox())!
  await layerRow(page, 'Things').hover()
  await page.mouse.down()
  for (const below of [3, 4, 5]) await page.mouse.move(last.x + 80, last.y + last.height + below)
  await expect.poll(async () => (await line.boundingBox())?.y).toBe(last.y + last.height - 1)
  await page.mouse.up()
  await expect(page.getByRole('treeitem')).toHaveText([/Auto/, 'Walls', 'Floor', 'Things'])
  await expect(line).toHaveCount(0)
})
