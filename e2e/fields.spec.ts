import { expect, test, type Editor, type StartOptions } from './support/editor'
import { addProperty, field, fill } from './support/objects'
import { button, openRoom } from './support/tilesetRoom'
import { addSheet, dragTiles, drawSheet, type TileAt } from './support/tilesets'

async function openTilesetEditor(startEditor: (options: StartOptions) => Promise<Editor>) {
  const editor = await openRoom(startEditor, { 'cave.png': drawSheet(4, 4) })
  await addSheet(editor, 'cave.png')
  await button(editor, 'Edit tileset').click()
  const tiles = editor.page.getByRole('listbox', { name: 'Tiles to edit' })
  return { editor, page: editor.page, choose: (...path: TileAt[]) => dragTiles(tiles, ...path) }
}

test('typed text goes to the tile that it was typed for', async ({ startEditor }) => {
  const { editor, page, choose } = await openTilesetEditor(startEditor)
  for (const ends of [
    [1, 0],
    [1, 1],
  ] as const) {
    await choose([0, ends[1]], ends)
    await page.getByRole('button', { name: 'Make these the frames' }).click()
    await addProperty(page, 'String', 'note')
  }
  for (const [name, typed, usual] of [
    ['Tile class', 'Spikes', ''],
    ['Probability', '0.25', '1'],
    ['Length of frame 2', '400', '150'],
    ['note', 'sharp', ''],
  ] as const) {
    await choose([0, 0])
    await field(page, name).fill(typed)
    await choose([0, 1])
    await expect(field(page, name)).toHaveValue(usual)
    await choose([0, 0])
    await expect(field(page, name)).toHaveValue(typed)
  }
  await button(editor, 'Done').click()
})

test('frames that are made anew replace the old ones', async ({ startEditor }) => {
  const { page, choose } = await openTilesetEditor(startEditor)
  for (const last of [2, 1]) {
    await choose([0, 0], [last, 0])
    await page.getByRole('button', { name: 'Make these the frames' }).click()
    await expect(page.getByRole('spinbutton', { name: /^Length of frame/ })).toHaveCount(last + 1)
  }
})

test('Escape in a field drops its text, and only the next one closes the dialog', async ({ startEditor }) => {
  const { editor, page, choose } = await openTilesetEditor(startEditor)
  await choose([0, 0])
  for (const typed of ['Spikes', '']) {
    await field(page, 'Tile class').fill(typed)
    await page.keyboard.press('Escape')
    await expect(field(page, 'Tile class')).toHaveValue('')
  }
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()

  await editor.menu('Level', 'Level settings')
  await field(page, 'Gravity').fill('3')
  await page.keyboard.press('Escape')
  await expect(field(page, 'Gravity')).not.toHaveValue('3')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
})

test('the types dialog undoes its own changes, and a refusal goes with the next change', async ({
  startEditor,
}) => {
  const editor = await startEditor({ files: { 'a.txt': '..\n' }, open: 'a.txt' })
  const { page } = editor
  await editor.menu('Layer', 'New group')
  await editor.menu('Object', 'Object types')
  const name = field(page, 'Name of the type')
  await button(editor, 'Add object type').click()
  await fill(page, 'Name of the type', 'Door')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(name).toHaveValue('Type')
  for (let i = 0; i < 2; i++) await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByText('No types yet')).toBeVisible()
  for (let i = 0; i < 2; i++) await page.keyboard.press('ControlOrMeta+Shift+z')
  await expect(name).toHaveValue('Door')

  await button(editor, 'Add object type').click()
  await fill(page, 'Name of the type', 'Door')
  await expect(page.getByRole('alert')).toContainText('Door')
  await fill(page, 'Name of the type', 'Gate')
  await expect(page.getByRole('alert')).toBeHidden()
})

test('a level keeps its name rather than take a blank one', async ({ startEditor }) => {
  const editor = await startEditor()
  const { page } = editor
  await editor.menu('Level', 'Level settings')
  await field(page, 'Name').fill(' Keep ')
  await page.keyboard.press('Tab')
  await fill(page, 'Name', '   ')
  await expect(page.getByRole('tab', { name: 'Keep, unsaved' })).toBeVisible()
})
