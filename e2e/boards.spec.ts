import { createCanvas } from '@napi-rs/canvas'
import { dragCells } from './support/cells'
import { expect, test } from './support/editor'
import { button, openRoom, saved } from './support/tilesetRoom'
import { addSheet, dragTiles, drawSheet } from './support/tilesets'

/** 8 × 8 pointy hexagons of 32 × 36 px, with sides of 18. */
function drawHexagons() {
  const canvas = createCanvas(8 * 32, 8 * 36)
  const context = canvas.getContext('2d')
  context.fillStyle = '#5a9a4a'
  for (let i = 0; i < 64; i++) {
    context.beginPath()
    for (const [x, y] of [
      [16, 0],
      [32, 9],
      [32, 27],
      [16, 36],
      [0, 27],
      [0, 9],
    ] as const)
      context.lineTo((i % 8) * 32 + x, (i >> 3) * 36 + y)
    context.fill()
  }
  return canvas.toBuffer('image/png')
}

test('a hex board fits its cells to hex art, and paints a terrain by six sides', async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'roads_32x36.png': drawHexagons() } })
  const { page } = editor
  await page.keyboard.press('ControlOrMeta+n')
  await page.getByRole('radio', { name: 'Hex board' }).click()
  await page.getByRole('radio', { name: 'Even rows' }).click()
  await button(editor, 'Create').click()
  await editor.chooseFile('roads_32x36.png', () => editor.menu('Level', 'Add a tile sheet'))
  await expect(page.getByRole('checkbox', { name: 'Fit the cells to this art' })).toBeChecked()
  await button(editor, 'Add tileset').click()

  await button(editor, 'Edit tileset').click()
  await page.getByRole('radio', { name: 'Terrains' }).click()
  await button(editor, 'Add a terrain set').click()
  await button(editor, 'Counted, 8 × 8').click()
  await dragTiles(page.getByRole('listbox', { name: 'Tiles to mark' }), [0, 0])
  await expect(page.getByText('All 64 patterns have a tile')).toBeVisible()
  await button(editor, 'Done').click()
  await page.getByRole('button', { name: /Terrain 1/ }).click()
  await dragCells(page, 'hex', [
    [3, 3],
    [5, 3],
  ])

  await editor.chooseFile('board.tmj', () => editor.menu('File', 'Save as'))
  await expect.poll(() => editor.read('board.tmj').catch(() => '')).not.toBe('')
  const map = JSON.parse(await editor.read('board.tmj'))
  expect(map).toMatchObject({
    orientation: 'hexagonal',
    staggerindex: 'even',
    tilewidth: 32,
    tileheight: 36,
    hexsidelength: 18,
  })
  const road = map.layers[0].data.slice(3 * map.width + 3, 3 * map.width + 6)
  expect(road.map((gid: number) => gid - map.tilesets[1].firstgid)).toEqual([2, 18, 16])
})

test('a change of layout is one undo step', async ({ startEditor }) => {
  const editor = await openRoom(startEditor)
  const { page } = editor
  await editor.menu('Level', 'Level settings')
  await page.getByRole('radio', { name: 'Flat hex layout' }).click()
  await button(editor, 'Apply').click()
  await expect(page.getByRole('radio', { name: 'Hex', exact: true })).toBeChecked()
  expect((await saved(editor)).level).toMatchObject({
    layout: { kind: 'hexagonal', staggerAxis: 'x' },
    neighbours: 6,
  })
  await page.keyboard.press('ControlOrMeta+z')
  expect((await saved(editor)).level).toMatchObject({
    layout: { kind: 'orthogonal' },
    neighbours: 4,
    tileWidth: 32,
  })
})

test('tiles are given a wall height, and made one piece', async ({ startEditor }) => {
  const editor = await openRoom(startEditor, { 'town.png': drawSheet(6, 4) })
  const { page } = editor
  await addSheet(editor, 'town.png')
  await button(editor, 'Edit tileset').click()
  const tiles = page.getByRole('listbox', { name: 'Tiles to edit' })
  await dragTiles(tiles, [1, 0], [2, 2])
  await button(editor, 'Make one upright piece').click()
  await dragTiles(tiles, [0, 0])
  await button(editor, 'Wall').click()
  await page.getByRole('spinbutton', { name: 'Wall height' }).fill('6')
  await page.keyboard.press('Tab')
  await button(editor, 'Done').click()
  const { tileset } = await saved(editor)
  expect(tileset.tiles[0]).toMatchObject({ id: 0, wallHeight: 6 })
  expect(tileset.tiles.at(-1)).toMatchObject({ id: 14, piece: { x: 1, y: 2, width: 2, height: 3 } })
})
