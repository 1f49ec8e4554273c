import { mkdir, rename, rm } from 'node:fs/promises'
import { colorAtCell, dragCells } from './support/cells'
import { expect, test } from './support/editor'
import { button, expectTile, open, openRoom, saved } from './support/tilesetRoom'
import { addSheet, colorOfTile, dragTiles, drawSheet, palette } from './support/tilesets'

const TSX = `<tileset name="cave" tilewidth="16" tileheight="16" tilecount="16" columns="4">
 <image source="cave.png" width="64" height="64"/>
</tileset>`

const mapOf = (tilesets: string, layers: string) =>
  `<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">${tilesets}${layers}</map>`

test('a tileset file of smaller tiles offers smaller cells, and once embedded outlives its file', async ({
  startEditor,
}) => {
  const editor = await openRoom(startEditor, { 'cave.png': drawSheet(4, 4), 'cave.tsx': TSX })
  await editor.chooseFile('cave.tsx', () => editor.menu('Level', 'Add a tileset file'))
  await button(editor, 'Resize the cells').click()
  await dragTiles(palette(editor.page), [1, 1])
  await dragCells(editor.page, 'square', [[2, 2]])
  await editor.menu('Level', 'Embed tileset')
  await button(editor, 'Edit tileset').click()
  await button(editor, 'Wall').click()
  await button(editor, 'Done').click()
  expect((await saved(editor)).level.walls[2 * 12 + 2]).toBe(1)
  expect(await editor.read('cave.tsx')).toBe(TSX)
  expect(await editor.read('a.belfry')).not.toContain('cave.tsx')

  await rm(editor.path('cave.tsx'))
  await editor.write('copy.belfry', await editor.read('a.belfry'))
  await open(editor, 'copy.belfry')
  await expectTile(editor, [2, 2], [1, 1])
})

test('a sheet replaced by a wider image keeps its painted tiles and their roles', async ({ startEditor }) => {
  const editor = await openRoom(startEditor, { 'cave.png': drawSheet(2, 2), 'wide.png': drawSheet(5, 3) })
  const { page } = editor
  await addSheet(editor, 'cave.png')
  await dragTiles(palette(page), [1, 1])
  await button(editor, 'Edit tileset').click()
  await button(editor, 'Wall').click()
  await button(editor, 'Done').click()
  await dragCells(page, 'square', [[1, 1]])
  await editor.chooseFile('wide.png', () => editor.menu('Level', 'Replace the sheet'))
  await expect(page.getByRole('region', { name: 'Tool options' })).toContainText('Tile 6')
  await dragTiles(palette(page), [4, 2])
  await dragCells(page, 'square', [[5, 5]])
  await expectTile(editor, [1, 1], [1, 1])
  await expectTile(editor, [5, 5], [4, 2])
  const { tileset, tileAt } = await saved(editor)
  expect([tileset.image, tileAt('Walls', 1, 1), tileAt('Floor', 5, 5)]).toEqual(['wide.png', 6, 14])
})

test('a collection gains an image and loses another, with the cells that showed it', async ({
  startEditor,
}) => {
  const image = drawSheet(1, 1, { size: 32 })
  const editor = await openRoom(startEditor, { 'props/urn.png': image, 'props/vase.png': image })
  const { page } = editor
  await editor.chooseFile('props/urn.png', () => editor.menu('Level', 'Add a collection'))
  await expect(palette(page)).toHaveAccessibleName('Tiles of props')
  await editor.chooseFile('props/vase.png', () => editor.menu('Level', 'Add images'))
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect(async () => {
    await dragTiles(palette(page), [1, 0])
    await expect(palette(page).getByRole('option')).toHaveText('Tile 1 · vase.png', { timeout: 200 })
  }).toPass()
  await dragCells(page, 'square', [[3, 1]])
  await dragTiles(palette(page), [0, 0])
  await dragCells(page, 'square', [[1, 1]])

  await button(editor, 'Edit tileset').click()
  await button(editor, 'Remove from the collection').click()
  await expect(page.getByText('1 painted cell will go too')).toBeVisible()
  await button(editor, 'Remove').click()
  await button(editor, 'Done').click()
  await expectTile(editor, [3, 1], [0, 0])
  expect(await colorAtCell(page, 'square', [1, 1])).not.toEqual(colorOfTile([0, 0]))
  expect((await saved(editor)).tileset.tiles).toMatchObject([{ image: 'props/vase.png' }])
})

test('a missing tileset file is relocated, and the map then names its new place', async ({ startEditor }) => {
  const map = mapOf(
    '<tileset firstgid="1" source="cave.tsx"/>',
    '<layer name="Ground" width="2" height="1"><data encoding="csv">7,16</data></layer>',
  )
  const editor = await openRoom(startEditor, { 'map.tmx': map, 'cave.png': drawSheet(4, 4), 'cave.tsx': TSX })
  await mkdir(editor.path('art'))
  for (const name of ['cave.tsx', 'cave.png']) await rename(editor.path(name), editor.path(`art/${name}`))
  await open(editor, 'map.tmx')
  await expect(editor.page.getByRole('alert').filter({ hasText: 'Can’t read cave.tsx' })).toBeVisible()
  await editor.chooseFile('art/cave.tsx', () => editor.menu('Level', 'Relocate missing'))
  await expectTile(editor, [0, 0], [2, 1])
  await expectTile(editor, [1, 0], [3, 3])
  await editor.page.keyboard.press('ControlOrMeta+s')
  await expect.poll(() => editor.read('map.tmx')).toMatch(/source="art\/cave\.tsx".*7,16/s)
  expect(await editor.read('art/cave.tsx')).toBe(TSX)
})

test('in a map of objects alone, a chosen tile is placed as an object', async ({ startEditor }) => {
  const map = mapOf('<tileset firstgid="1" source="cave.tsx"/>', '<objectgroup name="Props"/>')
  const files = { 'map.tmx': map, 'cave.png': drawSheet(4, 4), 'cave.tsx': TSX }
  const editor = await startEditor({ files, open: 'map.tmx' })
  await dragTiles(palette(editor.page), [2, 1])
  await dragCells(editor.page, 'square', [[1, 0]])
  await editor.page.keyboard.press('ControlOrMeta+s')
  await expect.poll(() => editor.read('map.tmx')).toContain('gid="7"')
  expect(await editor.read('map.tmx')).not.toContain('<layer')
})
