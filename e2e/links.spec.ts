import { dragCells } from './support/cells'
import { expect, test } from './support/editor'
import { saveAndRead } from './support/frame'

const ROOM = ['##########', '#@...#...#', '#....A..>#', '#....#...#', '##########'].join('\n')

test('a switch and two teleports from the palette are linked by pointing', async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'room.txt': ROOM }, open: 'room.txt' })
  const { page } = editor
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true })
  const click = (x: number, y: number) => dragCells(page, 'square', [[x, y]])
  await expect(button('1 problem')).toBeVisible()

  await button('Keys, doors and hazards').click()
  await button('Switch').click()
  await click(2, 1)
  await button('Link it').click()
  await click(5, 2)
  await expect(button(/^Unlink /)).toHaveCount(1)
  await click(5, 3)
  await expect(button(/^Unlink /)).toHaveCount(2)
  await button('Done').click()
  await expect(button('No problems')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(button(/^Unlink /)).toHaveCount(1)

  await button('Teleport').click()
  await click(1, 3)
  await expect(page.getByText('Now place its partner.')).toBeVisible()
  await click(7, 1)
  await expect(page.getByRole('checkbox', { name: 'Both ways' })).toBeChecked()
  await page.getByRole('checkbox', { name: 'Both ways' }).click()
  await expect(page.getByRole('checkbox', { name: 'Both ways' })).not.toBeChecked()
})

test('linking goes on after a look at the manual', async ({ startEditor }) => {
  const { page } = await startEditor({ files: { 'room.txt': ROOM }, open: 'room.txt' })
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true })
  const manual = page.getByRole('dialog', { name: 'Manual' })
  await button('Keys, doors and hazards').click()
  await button('Switch').click()
  await dragCells(page, 'square', [[2, 1]])
  await button('Link it').click()
  await page.keyboard.press('F1')
  await expect(manual).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(manual).toBeHidden()
  await dragCells(page, 'square', [[5, 2]])
  await expect(button(/^Unlink /)).toHaveCount(1)
  await page.keyboard.press('Escape')
  await expect(button('Done')).toBeHidden()
})

const MAP = `<map orientation="orthogonal" width="6" height="4" tilewidth="32" tileheight="32" nextobjectid="2">
 <objectgroup id="1" name="Things"><object id="1" type="chest" x="16" y="16"><point/></object></objectgroup>
</map>`

test('a map’s own class is placed from the palette, and made a type with a role', async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'map.tmx': MAP }, open: 'map.tmx' })
  const { page } = editor
  await page.getByRole('button', { name: 'Place chest' }).click()
  await dragCells(page, 'square', [[3, 2]])
  await editor.menu('Object', 'Object types')
  await page.getByRole('button', { name: 'Make “chest” a type' }).click()
  await page.getByRole('combobox', { name: 'Role' }).click()
  await page.getByRole('option', { name: 'Key', exact: true }).click()
  await expect(page.getByRole('combobox', { name: 'Match property of chest' })).toHaveText('match')
  await page.getByRole('button', { name: 'Done' }).click()
  expect(await saveAndRead(editor, 'map.tmx')).toMatch(/<object id="2" type="chest" x="112" y="80">\s*<point/)
})
