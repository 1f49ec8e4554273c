import type { Page } from '@playwright/test'
import { WANG_LAYOUTS } from '../shared/edit/tilesets/wangLayouts'
import { VIEW_IDS } from '../shared/views/viewId'
import { colorAtCell, dragCells, switchView, type CellAt } from './support/cells'
import { expect, test, type Editor } from './support/editor'
import { exportLevelJson } from './support/exports'
import { addProperty, fill } from './support/objects'
import { endAfterSave } from './support/safety'
import { addSheet, colorOfTile, dragTiles, drawSheet, palette, type TileAt } from './support/tilesets'

const [WIDTH, HEIGHT, COLUMNS] = [40, 30, 8]
/** The sheet holds a 7 × 7 blob of walls, and these in its last column. */
const [FLOOR, COIN, START]: [TileAt, TileAt, TileAt] = [
  [7, 0],
  [7, 1],
  [7, 2],
]
const BLOB = WANG_LAYOUTS.find(({ name }) => name === 'Blob, 7 × 7')!.masks

type Box = readonly [from: CellAt, to: CellAt]
const HALL: Box = [
  [2, 2],
  [16, 12],
]
const VAULT: Box = [
  [16, 5],
  [27, 15],
]
const CELL: Box = [
  [3, 19],
  [9, 25],
]
const MOVED_CELL: Box = [
  [21, 15],
  [27, 21],
]
const DOOR: CellAt = [16, 8]
const MOVED_DOOR: CellAt = [24, 15]

const click = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()

async function setUpArt(editor: Editor) {
  const { page } = editor
  await addSheet(editor, 'art/crypt.png')
  await click(page, 'Edit tileset')
  const tiles = page.getByRole('listbox', { name: 'Tiles to edit' })
  await dragTiles(tiles, [0, 0], [6, 6])
  await click(page, 'Wall')
  for (const [role, tile] of Object.entries({ Floor: FLOOR, Coin: COIN, Start: START })) {
    await dragTiles(tiles, tile)
    await click(page, role)
  }
  await page.getByRole('radio', { name: 'Terrains' }).click()
  await click(page, 'Add a terrain set')
  await page.getByRole('textbox', { name: 'Name of terrain 1' }).fill('Stone')
  await click(page, 'Blob, 7 × 7')
  await dragTiles(page.getByRole('listbox', { name: 'Tiles to mark' }), [0, 0])
  await expect(page.getByText('All 47 patterns have a tile')).toBeVisible()
  await click(page, 'Done')
}

async function buildRooms(page: Page) {
  const drag = (...cells: CellAt[]) => dragCells(page, 'square', cells)
  await dragTiles(palette(page), FLOOR)
  await click(page, 'Stone')
  await page.keyboard.press('m')
  for (const room of [HALL, VAULT, CELL]) await drag(...room)
  await page.keyboard.press('b')
  await dragTiles(palette(page), COIN)
  await drag([5, 22], [7, 22])
  await dragTiles(palette(page), START)
  await drag([4, 4])
}

/** The cell moves up against the vault, coins and gate and all, and their walls become one. */
async function joinRooms(page: Page) {
  const drag = (...cells: CellAt[]) => dragCells(page, 'square', cells)
  await page.keyboard.press('r')
  await drag(...CELL)
  await drag(CELL[0], MOVED_CELL[0])
  await page.keyboard.press('Escape')
  await dragTiles(palette(page), FLOOR)
  await drag(DOOR)
  await drag(MOVED_DOOR)
}

async function placeObjects(page: Page) {
  await page.keyboard.press('o')
  await page.getByRole('radio', { name: 'Rectangle', exact: true }).click()
  await dragCells(page, 'square', [[6, 19]])
  await fill(page, 'Object name', 'Gate')
  await addProperty(page, 'Int', 'keys')
  await fill(page, 'keys', '2')
  await page.getByRole('radio', { name: 'Point', exact: true }).click()
  await dragCells(page, 'square', [[10, 6]])
  await fill(page, 'Object name', 'Sign')
  await addProperty(page, 'String', 'says')
  await fill(page, 'says', 'Mind the “gate”')
}

const inBox = (x: number, y: number, [from, to]: Box, inset = 0) =>
  x >= from[0] + inset && x <= to[0] - inset && y >= from[1] + inset && y <= to[1] - inset
const ROOMS = [HALL, VAULT, MOVED_CELL]
const isFloored = (x: number, y: number) => ROOMS.some((room) => inBox(x, y, room))
const isWall = (x: number, y: number) =>
  ROOMS.some((room) => inBox(x, y, room) && !inBox(x, y, room, 1)) &&
  ![DOOR, MOVED_DOOR].some((door) => inBox(x, y, [door, door]))
const everyCell = (valueAt: (x: number, y: number) => number | boolean) =>
  Array.from({ length: WIDTH * HEIGHT }, (_, i) => Number(valueAt(i % WIDTH, Math.floor(i / WIDTH))))

/** The sheet's tile for a wall. Bits run clockwise from north, and a corner needs both of its sides. */
function wallTileAt(x: number, y: number): TileAt {
  const steps = [
    [0, -1],
    [1, -1],
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
  ] as const
  const walls = steps.map(([right, down]) => isWall(x + right, y + down))
  const joins = walls.map((wall, i) => wall && (i % 2 === 0 || (walls[i - 1] && walls[(i + 1) % 8])))
  const place = BLOB.flat().indexOf(joins.reduce((mask, joined, i) => mask + (joined ? 1 << i : 0), 0))
  return [place % 7, Math.floor(place / 7)]
}

test('a dungeon is built from an imported sheet, saved, reopened and exported', async ({ startEditor }) => {
  test.slow()
  const editor = await startEditor({ files: { 'art/crypt.png': drawSheet(COLUMNS, 7) } })
  await editor.menu('File', 'New level')
  await editor.page.getByRole('radio', { name: 'Empty' }).click()
  await editor.page.getByRole('textbox', { name: 'Name' }).fill('Crypt')
  await editor.page.getByRole('spinbutton', { name: 'Width', exact: true }).fill(String(WIDTH))
  await fill(editor.page, 'Height', String(HEIGHT))
  await setUpArt(editor)
  await buildRooms(editor.page)
  await placeObjects(editor.page)
  await joinRooms(editor.page)
  await editor.chooseFile('crypt.belfry', () => editor.menu('File', 'Save'))
  await expect(editor.page.getByRole('tab', { name: 'crypt.belfry', exact: true })).toBeVisible()
  await endAfterSave(editor)

  const reopened = await startEditor({ open: 'crypt.belfry' })
  const { page } = reopened
  await expect(page.getByRole('button', { name: 'No problems' })).toBeVisible()
  await page.keyboard.press('ControlOrMeta+g')
  for (const viewId of VIEW_IDS.filter((id) => id !== 'tower')) {
    await switchView(page, viewId)
    expect(await colorAtCell(page, viewId, [21, 10]), viewId).toEqual(colorOfTile(FLOOR))
  }

  const level = await exportLevelJson(reopened, 'crypt.json')
  expect(level).toMatchObject({ name: 'Crypt', width: WIDTH, height: HEIGHT, tileWidth: 16, tileHeight: 16 })
  const sheet = level.tilesets.find(({ name }) => name === 'crypt')
  expect(sheet).toMatchObject({ image: 'art/crypt.png', columns: COLUMNS })
  const numberOf = ([column, row]: TileAt) => sheet.firstId + row * COLUMNS + column
  const [floor, walls, things, objects] = level.layers
  expect(level.layers.map(({ name }) => name)).toEqual(['Floor', 'Walls', 'Things', 'Objects'])
  expect(floor.cells).toEqual(everyCell((x, y) => isFloored(x, y) && numberOf(FLOOR)))
  expect(walls.cells).toEqual(everyCell((x, y) => isWall(x, y) && numberOf(wallTileAt(x, y))))
  expect(things.cells.filter(Boolean)).toEqual([START, COIN, COIN, COIN].map(numberOf))
  expect(level.walls).toEqual(everyCell(isWall))
  expect(level.walkable).toEqual(everyCell((x, y) => isFloored(x, y) && !isWall(x, y)))
  expect(level.things).toEqual([
    { role: 'start', x: 4, y: 4 },
    ...[23, 24, 25].map((x) => ({ role: 'coin', x, y: 18 })),
  ])
  expect(objects.objects).toMatchObject([
    { name: 'Gate', shape: 'rectangle', x: 384, y: 240, width: 16, height: 16, properties: { keys: 2 } },
    { name: 'Sign', shape: 'point', x: 168, y: 104, properties: { says: 'Mind the “gate”' } },
  ])
})
