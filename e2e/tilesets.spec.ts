import { mkdir, rename } from 'node:fs/promises'
import { colorAtCell, dragCells } from './support/cells'
import { expect, IN_ELECTRON, test } from './support/editor'
import { button, expectTile, open, openRoom, saved } from './support/tilesetRoom'
import { addSheet, colorOfTile, convert, dragTiles, drawSheet, palette, tileOnPage } from './support/tilesets'

test('the built-in wall and floor are in sight in a small window, and Ctrl+click collects', async ({
  startEditor,
}) => {
  const editor = await startEditor()
  await editor.page.setViewportSize({ width: 1024, height: 700 })
  for (const name of ['Wall', 'Floor']) await expect(button(editor, name)).toBeInViewport({ ratio: 1 })
  await button(editor, 'Grass').click()
  await button(editor, 'Sand').click({ modifiers: ['ControlOrMeta'] })
  const chosen = editor.page
    .getByRole('toolbar', { name: 'Materials' })
    .getByRole('button', { pressed: true })
  await expect(chosen).toHaveCount(2)
  await button(editor, 'Wall').click()
  await expect(chosen).toHaveAccessibleName('Wall')
})

test('a spaced sheet is recognised, keyed, and painted as a stamp', async ({ startEditor }) => {
  const editor = await openRoom(startEditor, {
    'cave.png': drawSheet(6, 4, { size: 24, margin: 2, spacing: 2 }),
  })
  const { page } = editor
  await editor.chooseFile('cave.png', () => editor.menu('Level', 'Add a tile sheet'))
  await expect(page.getByText('6 × 4 tiles, 24 in all')).toBeVisible()
  const width = page.getByRole('spinbutton', { name: 'Tile width' })
  await width.fill('500')
  await expect(page.getByRole('alert').filter({ hasText: 'no tile of 500 × 500 px fits' })).toBeVisible()
  await expect(button(editor, 'Add tileset')).toBeDisabled()
  await width.fill('24')
  await button(editor, 'Pick from the image').click()
  await page.getByRole('img', { name: 'The sheet' }).click({ position: { x: 2, y: 2 } })
  await expect(page.getByRole('textbox', { name: 'Colour key', exact: true })).toHaveValue('#ff00ff')
  await button(editor, 'Add tileset').click()

  await dragTiles(palette(page), [2, 1], [3, 3])
  await dragCells(page, 'square', [[5, 4]])
  const { tileset, level } = await saved(editor)
  expect(tileset).toMatchObject({ name: 'cave', columns: 6, tileWidth: 24, margin: 2, spacing: 2 })
  const painted = level.layers[0].cells.map((cell) => cell - tileset.firstId).filter((tile) => tile >= 0)
  expect(painted).toEqual([8, 9, 14, 15, 20, 21])
})

test('roles are set on many tiles in one step, and make walls of them', async ({ startEditor }) => {
  const editor = await openRoom(startEditor, { 'cave.png': drawSheet(6, 4) })
  const { page } = editor
  await addSheet(editor, 'cave.png')
  await button(editor, 'Edit tileset').click()
  const tiles = page.getByRole('listbox', { name: 'Tiles to edit' })
  await dragTiles(tiles, [0, 0], [2, 1])
  await button(editor, 'Wall').click()
  await button(editor, 'Water').click()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(button(editor, 'Wall')).toHaveAttribute('aria-pressed', 'true')
  await button(editor, 'Done').click()

  await dragTiles(palette(page), [3, 0])
  await dragCells(page, 'square', [[1, 1]])
  await palette(page).press('ArrowLeft')
  await dragCells(page, 'square', [[4, 4]])
  const { level, tileAt } = await saved(editor)
  expect([tileAt('Floor', 1, 1), tileAt('Walls', 4, 4)]).toEqual([3, 2])
  expect(level.walls.flatMap((wall, i) => (wall ? [i] : []))).toEqual([4 * 12 + 4])
})

test('a pick turns the palette to the tile', async ({ startEditor }) => {
  const editor = await openRoom(startEditor, { 'cave.png': drawSheet(6, 4) })
  const { page } = editor
  await addSheet(editor, 'cave.png')
  await dragTiles(palette(page), [4, 2])
  await dragCells(page, 'square', [[1, 1]])
  await dragCells(page, 'square', [[6, 6]], { button: 'right' })
  await expect(button(editor, 'Floor')).toHaveAttribute('aria-pressed', 'true')
  await dragCells(page, 'square', [[1, 1]], { button: 'right' })
  await page.keyboard.press('Shift')
  await palette(page).focus()
  await expect(palette(page).getByRole('option', { selected: true })).toHaveText('Tile 16')
})

test('a terrain is set up from a layout, mended by hand, and painted', async ({ startEditor }) => {
  const editor = await openRoom(startEditor, { 'roads.png': drawSheet(6, 5) })
  const { page } = editor
  await addSheet(editor, 'roads.png')
  await editor.menu('Level', 'Set up terrains')
  await button(editor, 'Add a terrain set').click()
  await page.getByRole('radio', { name: 'Edges' }).click()
  await page.getByRole('textbox', { name: 'Name of terrain 1' }).fill('Road')
  await expect(page.getByText('16 of 16 patterns missing')).toBeVisible()
  await button(editor, 'Edges, 4 × 4').click()
  const tiles = page.getByRole('listbox', { name: 'Tiles to mark' })
  await dragTiles(tiles, [1, 1])
  await expect(page.getByText('All 16 patterns have a tile')).toBeVisible()

  // The straight piece at (3, 4) is erased, and drawn again on (0, 0) in one stroke.
  await page.getByRole('radio', { name: 'Erase marks' }).click()
  await dragTiles(tiles, [2.6, 4], [3.4, 4])
  await expect(button(editor, 'Pattern: right, left')).toBeVisible()
  await page.getByRole('radio', { name: 'Paint marks' }).click()
  await dragTiles(tiles, [-0.4, 0], [0.4, 0])
  await expect(page.getByText('All 16 patterns have a tile')).toBeVisible()
  await button(editor, 'Done').click()

  await button(editor, 'Road').click()
  await dragCells(page, 'square', [
    [3, 3],
    [6, 3],
  ])
  const { tileAt } = await saved(editor)
  expect([3, 4, 5, 6].map((x) => tileAt('Floor', x, 3))).toEqual([26, 0, 0, 28])
})

test('a sheet that widens on disk keeps what was painted', async ({ startEditor }) => {
  const editor = await openRoom(startEditor, { 'cave.png': drawSheet(2, 2) })
  await addSheet(editor, 'cave.png')
  await dragTiles(palette(editor.page), [0, 1])
  await dragCells(editor.page, 'square', [[1, 1]])
  await editor.write('cave.png', drawSheet(3, 2))
  await expect(async () => {
    await dragTiles(palette(editor.page), [2, 0])
    await expect(palette(editor.page).getByRole('option')).toHaveText('Tile 2', { timeout: 200 })
    await dragCells(editor.page, 'square', [[3, 1]])
    expect(await colorAtCell(editor.page, 'square', [3, 1])).toEqual(colorOfTile([2, 0]))
  }).toPass()
  await expectTile(editor, [1, 1], [0, 1])
  const { tileset, tileAt } = await saved(editor)
  expect([tileset.columns, tileAt('Floor', 1, 1), tileAt('Floor', 3, 1)]).toEqual([3, 3, 2])
})

test('missing images lose nothing on save, and finding one finds the other', async ({ startEditor }) => {
  const editor = await openRoom(startEditor, {
    'art/cave.png': drawSheet(4, 4),
    'art/town.png': drawSheet(3, 3),
  })
  const { page } = editor
  for (const [name, x] of [
    ['art/cave.png', 1],
    ['art/town.png', 2],
  ] as const) {
    await addSheet(editor, name)
    await dragTiles(palette(page), [x, 2])
    await dragCells(page, 'square', [[x, 1]])
  }
  await mkdir(editor.path('moved'))
  for (const name of ['cave.png', 'town.png'])
    await rename(editor.path(`art/${name}`), editor.path(`moved/${name}`))
  await expect(page.getByRole('alert').filter({ hasText: 'Can’t read town.png' })).toBeVisible()
  const { tileset, tileAt } = await saved(editor)
  expect([tileset.image, tileAt('Floor', 1, 1)]).toEqual(['art/cave.png', 9])

  await editor.chooseFile('moved/town.png', () => button(editor, 'Relocate…').click())
  await expectTile(editor, [1, 1], [1, 2])
  await expectTile(editor, [2, 1], [2, 2])
  expect((await saved(editor)).tileset.image).toBe('moved/cave.png')
})

test('two levels share a tileset file, and an edit in one reaches the other', async ({ startEditor }) => {
  const editor = await openRoom(startEditor, { 'cave.png': drawSheet(4, 4) })
  const { page } = editor
  await addSheet(editor, 'cave.png')
  await dragTiles(palette(page), [1, 1])
  await dragCells(page, 'square', [[2, 2]])
  await editor.chooseFile('cave.tsx', () => editor.menu('Level', 'Move tileset to a file'))
  await expect(page.getByText('Saved cave.tsx')).toBeVisible()
  expect((await saved(editor)).level.walls).not.toContain(1)

  await open(editor, 'b.belfry')
  await editor.chooseFile('cave.tsx', () => editor.menu('Level', 'Add a tileset file'))
  await dragTiles(palette(page), [1, 1])
  await button(editor, 'Edit tileset').click()
  await button(editor, 'Wall').click()
  await button(editor, 'Done').click()
  await saved(editor, 'b.belfry')

  convert(editor, 'a.belfry', 'a.json')
  expect(JSON.parse(await editor.read('a.json')).walls[2 * 12 + 2]).toBe(1)
  await page.keyboard.press('Alt+ArrowLeft')
  await expect(page).toHaveTitle(/a\.belfry/)
  await dragTiles(palette(page), [1, 1])
  await expect(palette(page).getByRole('option')).toHaveText('Tile 5 · Wall')
})

test('removing a tileset asks first, and undo brings its cells back', async ({ startEditor }) => {
  const editor = await openRoom(startEditor, { 'cave.png': drawSheet(4, 4) })
  await addSheet(editor, 'cave.png')
  await dragTiles(palette(editor.page), [3, 1])
  await dragCells(editor.page, 'square', [
    [1, 1],
    [3, 1],
  ])
  await editor.menu('Level', 'Remove tileset')
  await expect(editor.page.getByText('3 painted cells will go too')).toBeVisible()
  await button(editor, 'Remove').click()
  await expect(button(editor, 'Wall')).toBeVisible()
  expect(await colorAtCell(editor.page, 'square', [2, 1])).not.toEqual(colorOfTile([3, 1]))
  await editor.page.keyboard.press('ControlOrMeta+z')
  await expectTile(editor, [2, 1], [3, 1])
})

test('of 10,000 tiles the palette draws those in view, and reaches the last', async ({ startEditor }) => {
  const editor = await openRoom(startEditor, { 'huge.png': drawSheet(100, 100) })
  const { page } = editor
  await addSheet(editor, 'huge.png')
  const tiles = palette(page)
  const [canvas, box] = await Promise.all([tiles.locator('canvas').boundingBox(), tiles.boundingBox()])
  expect(canvas!.width * canvas!.height).toBeLessThanOrEqual(box!.width * box!.height)

  await tiles.hover()
  await page.mouse.wheel(5000, 5000)
  await expect.poll(async () => (await tileOnPage(tiles, [99, 99])).y).toBeLessThan(box!.y + box!.height)
  await dragTiles(tiles, [99, 99])
  await dragCells(page, 'square', [[1, 1]])
  await expectTile(editor, [1, 1], [99, 99])

  await button(editor, 'Edit tileset').click()
  await page.getByRole('listbox', { name: 'Tiles to edit' }).press('ControlOrMeta+a')
  await expect(page.getByText('10,000 tiles selected')).toBeVisible()
  await button(editor, 'Wall').click()
  await button(editor, 'Done').click()
  expect((await saved(editor)).level.walls[13]).toBe(1)
})

test('dropped images become a collection, whose tiles take properties and an animation', async ({
  startEditor,
}) => {
  test.skip(IN_ELECTRON, 'A file made in the page has no path')
  const editor = await openRoom(startEditor)
  const { page } = editor
  const images = [10, 2, 1].map((n) => ({
    name: `torch${n}.png`,
    bytes: [...drawSheet(1, 1, { size: 16 + n })],
  }))
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer()
    for (const { name, bytes } of files) transfer.items.add(new File([Uint8Array.from(bytes)], name))
    return transfer
  }, images)
  await page.dispatchEvent('body', 'drop', { dataTransfer })
  await dragTiles(palette(page), [2, 0])
  await expect(palette(page).getByRole('option')).toHaveText('Tile 2 · torch10.png')

  await button(editor, 'Edit tileset').click()
  await dragTiles(page.getByRole('listbox', { name: 'Tiles to edit' }), [0, 0], [2, 0])
  await button(editor, 'Add property').click()
  await page.getByRole('menuitem').first().click()
  await page.keyboard.type('light')
  await page.keyboard.press('Enter')
  await button(editor, 'Make these the frames of tile 0').click()
  await page.getByRole('spinbutton', { name: 'Length of frame 2' }).fill('400')
  await button(editor, 'Done').click()

  const { tiles } = (await saved(editor)).tileset
  expect(tiles.map(({ properties }) => Object.keys(properties))).toEqual([['light'], ['light'], ['light']])
  expect(tiles[0].animation.map(({ milliseconds }) => milliseconds)).toEqual([150, 400, 150])
})
