import { expect, test } from './support/editor'
import { button, openRoom, saved } from './support/tilesetRoom'
import { dragTiles, drawSheet } from './support/tilesets'

const TSX = `<tileset name="cave" tilewidth="32" tileheight="32" tilecount="16" columns="4">
 <image source="cave.png" width="128" height="128"/>
</tileset>`

test('collision shapes are drawn, dragged and undone, and saved in the tileset’s file', async ({
  startEditor,
}) => {
  const editor = await openRoom(startEditor, { 'cave.png': drawSheet(4, 4, { size: 32 }), 'cave.tsx': TSX })
  const { page } = editor
  await editor.chooseFile('cave.tsx', () => editor.menu('Level', 'Add a tileset file'))
  await expect(button(editor, 'Edit tileset')).toBeVisible()
  await editor.menu('Level', 'Edit collision shapes')
  await dragTiles(page.getByRole('listbox', { name: 'Tiles to edit' }), [1, 0])
  const canvas = (await page.getByRole('application', { name: 'Collision shapes' }).boundingBox())!
  /** Moves to a pixel of the tile, a little off so that snapping has work to do. */
  const moveTo = (x: number, y: number) =>
    page.mouse.move(canvas.x + 19 + (x * 264) / 32, canvas.y + 14 + (y * 264) / 32)
  async function drag(from: [number, number], to: [number, number]) {
    await moveTo(...from)
    await page.mouse.down()
    await moveTo(...to)
    await page.mouse.up()
  }

  await button(editor, 'Slope up').click()
  await page.getByRole('radio', { name: 'Draw a rectangle' }).click()
  await drag([0, 0], [12, 8])
  await drag([12, 8], [16, 4])
  await expect(page.getByRole('spinbutton', { name: 'Shape width' })).toHaveValue('16')
  await button(editor, 'Undo').click()
  await expect(page.getByRole('spinbutton', { name: 'Shape width' })).toHaveValue('12')

  await page.getByRole('radio', { name: 'Draw a polygon' }).click()
  await drag([20, 0], [20, 0])
  await page.keyboard.press('Escape')
  for (const corner of [
    [0, 12],
    [8, 12],
    [0, 20],
    [0, 12],
  ] as [number, number][])
    await drag(corner, corner)
  await button(editor, 'Make it a wall').click()
  await button(editor, 'Done').click()
  await saved(editor)
  const file = await editor.read('cave.tsx')
  expect(file).toMatch(/x="0" y="32">\s*<polygon points="0,0 32,-32 32,0"/)
  expect(file).toMatch(/x="0" y="0" width="12" height="8"/)
  expect(file).toMatch(/x="0" y="12">\s*<polygon points="0,0 8,0 0,8"/)
})
