import { colorAtCell } from './support/cells'
import { expect, test } from './support/editor'
import { exportLevelJson } from './support/exports'

const ROOM = '@....\n.....\n..#..\n.....\n.....\n'

test('the light is chosen in the Shadows control, undone, and exported', async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'room.txt': ROOM }, open: 'room.txt' })
  const { page } = editor
  const belowWall = async () => (await colorAtCell(page, 'square', [2.2, 2.6]))[0]!
  const lit = await belowWall()
  await page.getByRole('button', { name: 'Shadows', exact: true }).click()
  await page.getByRole('radio', { name: 'From the north-west' }).click()
  await expect.poll(belowWall).toBeLessThan(0.8 * lit)
  await page.getByRole('button', { name: 'Shadows', exact: true }).click()
  await page.keyboard.press('ControlOrMeta+z')
  await expect.poll(belowWall).toBe(lit)
  await page.keyboard.press('ControlOrMeta+y')
  expect(await exportLevelJson(editor, 'room.json')).toMatchObject({ light: 'north-west' })
})
