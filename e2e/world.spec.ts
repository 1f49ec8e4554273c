import { withLinkedThings } from '../shared/level/withLinkedThings'
import { levelFromRows } from '../shared/testing/levelFromRows'
import { expectNoViolations } from './support/axe'
import { colorAtCell, dragCells, paneArea } from './support/cells'
import { expect, test } from './support/editor'
import { expectFields, field, fill } from './support/objects'
import { dragInWorld, placeOnPage, PROJECT, projectFiles, worldArea } from './support/world'

/** 320 × 256 px. */
const room = (row = '..........') => levelFromRows(Array(8).fill(row))
const levelRow = (page, name) => page.getByRole('listbox', { name: 'Levels' }).getByRole('option', { name })

test('levels are moved, resized, made, renamed and deleted in the world, and all of it is undone', async ({
  startEditor,
}) => {
  const files = await projectFiles({ Hall: { level: room() }, Yard: { level: room(), x: 14, y: 3 } })
  const editor = await startEditor({ files, open: PROJECT })
  const { page } = editor
  const { keyboard } = page
  await dragInWorld(page, [600, 200], [474, 106])
  await expectFields(page, { 'Level name': 'Yard', 'Level’s x': 320, 'Level’s y': 0, 'Level’s width': 10 })
  await dragInWorld(page, [480, 0], [480, -60])
  await expectFields(page, { 'Level’s y': -64, 'Level’s height': 10 })
  await keyboard.press('Shift+ArrowDown')
  await expectFields(page, { 'Level’s y': -32 })

  await keyboard.press('n')
  await expectFields(page, { 'Level name': 'Level', 'Level’s x': 640 })
  await keyboard.press('F2')
  await keyboard.type('Attic\n')
  await worldArea(page).focus()
  await keyboard.press('Shift+PageUp')
  await expect(levelRow(page, 'Attic')).toContainText('Floor 1')
  await levelRow(page, 'Hall').click()
  await keyboard.press('Delete')
  await page.getByRole('button', { name: 'Delete', exact: true }).click()
  await expect(levelRow(page, 'Hall')).toBeHidden()

  for (let step = 0; step < 7; step++) await keyboard.press('ControlOrMeta+z')
  await expect(page.getByRole('button', { name: 'Undo', exact: true }).first()).toBeDisabled()
  await expect(levelRow(page, 'Attic')).toBeHidden()
  await levelRow(page, 'Yard').click()
  await expectFields(page, { 'Level’s x': 448, 'Level’s y': 96, 'Level’s height': 8 })
})

test('a missing level keeps its place and says why, and the keys never reach the hidden level', async ({
  startEditor,
}) => {
  const { 'Yard.belfry': _gone, ...files } = await projectFiles({
    Hall: { level: room() },
    Yard: { level: room(), x: 10 },
  })
  const { page, allowError } = await startEditor({ files, open: PROJECT })
  allowError(/Failed to load resource/)
  const { x, y } = await placeOnPage(page, 480, 128)
  await page.mouse.click(x, y)
  await expect(page.getByRole('complementary')).toContainText(/Yard\.belfry/)
  await expectNoViolations(page, 'The world')
  await page.keyboard.press('Shift+S')
  await page.keyboard.press('ArrowLeft')
  await page.keyboard.press('Enter')
  await expect(paneArea(page, 'square')).toBeVisible()
  await expect(page.getByRole('tab', { name: /^Hall(\.belfry)?$/ })).toHaveAttribute('aria-selected', 'true')
})

test('a neighbour shows beside the level and shades it, a drag from it paints, and a click goes there', async ({
  startEditor,
}) => {
  const files = await projectFiles({ Hall: { level: room() }, Yard: { level: room('.........#'), x: -10 } })
  const { page } = await startEditor({ files, open: PROJECT })
  await levelRow(page, 'Hall').dblclick()
  await page.keyboard.press('-')
  const lightAt = async (x, y) => (await colorAtCell(page, 'square', [x, y])).reduce((a, b) => a + b)
  await expect.poll(async () => (await lightAt(-1, 1.2)) !== (await lightAt(10, 1.2))).toBe(true)
  const shaded = await lightAt(-0.4, 3)
  await page.keyboard.press('0')
  await levelRow(page, 'Yard').click()
  await fill(page, 'Level’s x', '-352')
  await levelRow(page, 'Hall').dblclick()
  await expect.poll(() => lightAt(-0.4, 3)).toBeGreaterThan(shaded)

  await dragCells(page, 'square', [
    [-2, 2],
    [2, 2],
  ])
  await expect(page.getByRole('tab', { name: /^Hall.*unsaved/ })).toHaveAttribute('aria-selected', 'true')
  await dragCells(page, 'square', [[-2, 2]])
  await expect(page.getByRole('tab', { name: /^Yard(\.belfry)?$/ })).toHaveAttribute('aria-selected', 'true')
})

test('an object of a closed level is found, linked to and followed, and the link shows when it breaks', async ({
  startEditor,
}) => {
  const stairs = (name) => withLinkedThings(room(), [{ material: 'teleport', name, x: 2, y: 2 }])
  const files = await projectFiles({
    Hall: { level: room() },
    Attic: { level: stairs('Down'), depth: 1 },
    Cellar: { level: stairs('Up'), depth: -1 },
  })
  const { page } = await startEditor({ files, open: PROJECT })
  await expect(worldArea(page)).toBeVisible()
  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('down attic')
  await page.getByRole('option', { name: /Down #1/ }).click()
  await expect(field(page, 'Object name')).toHaveValue('Down')
  await page.getByRole('button', { name: 'In another level…' }).click()
  await page.getByRole('option', { name: /Up #1/ }).click()
  await expect(page.getByRole('checkbox', { name: 'Both ways' })).toBeChecked()
  await page.getByRole('button', { name: 'Up #1 in Cellar', exact: true }).click()
  await expect(page.getByRole('button', { name: 'Down #1 in Attic', exact: true })).toBeVisible()
  await paneArea(page, 'square').focus()
  await page.keyboard.press('Delete')
  await page.getByRole('tab', { name: /^Attic/ }).click()
  await expect(page.getByRole('button', { name: 'Missing #1 in Cellar', exact: true })).toBeDisabled()
})
