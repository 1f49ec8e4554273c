import { existsSync } from 'node:fs'
import { mkdir, rename } from 'node:fs/promises'
import { expect, test, type Editor } from './support/editor'
import { exportAs } from './support/exports'
import { dialogButton, paintWall, recoveryLogs, ROOM, tab, twoSeconds } from './support/safety'
import {
  CAVE_MAP,
  caveFiles,
  caveTsx,
  gidsIn,
  markWall,
  paintTile,
  save,
  showTab,
  tilesMarked,
  withWater,
} from './support/sharedCave'
import { button, expectTile, open } from './support/tilesetRoom'
import { dragTiles, drawSheet, palette } from './support/tilesets'

const OPEN_CAVE = { files: caveFiles(), open: 'a.tmx' }

const press = ({ page }: Editor, key: string) => page.keyboard.press(`ControlOrMeta+${key}`)
const marked = async (editor: Editor, role = 'wall', name = 'cave.tsx') =>
  tilesMarked(await editor.read(name), role)

async function saveAs(editor: Editor, name: string) {
  await editor.chooseFile(name, () => press(editor, 'Shift+s'))
  await expect(tab(editor.page, name.split('/').at(-1)!)).toBeVisible()
}

async function expectOption({ page }: Editor, tile: readonly [number, number], text: string) {
  await dragTiles(palette(page), tile)
  await expect(palette(page).getByRole('option')).toHaveText(text)
}

async function restore(editor: Editor, row: number, answer?: string) {
  await editor.page
    .getByRole('dialog')
    .getByRole('button', { name: /^Restore/ })
    .nth(row)
    .click()
  if (answer) await dialogButton(editor.page, answer).click()
  await expect(editor.page.getByText('Restored the version')).toBeVisible()
}

test("undo and save in one level leave another's edit to their tileset, and one made outside", async ({
  startEditor,
}) => {
  const editor = await startEditor(OPEN_CAVE)
  await paintTile(editor, [0, 0], [0, 0])
  await save(editor)
  await open(editor, 'b.tmx')
  await markWall(editor, [2, 0])
  await expect(tab(editor.page, 'a.tmx')).toBeVisible()
  await save(editor)
  await editor.write('cave.tsx', withWater(await editor.read('cave.tsx'), 3))
  await showTab(editor, 'a.tmx')
  await expectOption(editor, [3, 0], 'Tile 3 · Water')
  await press(editor, 'z')
  await press(editor, 'z')
  await save(editor)
  expect([
    gidsIn(await editor.read('a.tmx'))[0],
    await marked(editor),
    await marked(editor, 'water'),
  ]).toEqual([6, [2], [3]])
})

test('an outside edit to a tileset merges with unsaved ones, and a clash is asked about before saving', async ({
  startEditor,
}) => {
  const editor = await startEditor(OPEN_CAVE)
  await markWall(editor, [2, 0])
  await editor.write('cave.tsx', withWater(withWater(caveTsx(4), 2), 3))
  await expect(editor.page.getByText('cave.tsx was changed elsewhere')).toBeVisible()
  await press(editor, 's')
  await dialogButton(editor.page, 'Keep mine').click()
  await expect.poll(() => marked(editor)).toEqual([2])
  expect(await marked(editor, 'water')).toEqual([3])
})

test('a role outlasts Save as in any format, and Tiled’s JSON can be named .json', async ({
  startEditor,
}) => {
  const editor = await startEditor(OPEN_CAVE)
  const { page } = editor
  await markWall(editor, [1, 1])
  await saveAs(editor, 'level.json')
  await page.keyboard.press('Alt+w')
  await open(editor, 'level.json')
  await expectOption(editor, [1, 1], 'Tile 5 · Wall')
  expect([await marked(editor), JSON.parse(await editor.read('level.json')).format]).toEqual([
    [5],
    'belfry-level',
  ])

  await press(editor, 'Shift+s')
  await page.getByRole('combobox', { name: 'File type' }).click()
  await page.getByRole('option', { name: 'Tiled map (JSON)' }).click()
  await page.getByRole('textbox', { name: 'File name' }).fill('tiled.json')
  await page.keyboard.press('Enter')
  await expect(tab(page, 'tiled.json')).toBeVisible()
  expect(JSON.parse(await editor.read('tiled.json')).type).toBe('map')
  expect(JSON.parse(await exportAs(editor, 'Tiled map (JSON)', 'export.json')).type).toBe('map')
})

test("a saved version brings back its tileset's", async ({ startEditor }) => {
  const editor = await startEditor(OPEN_CAVE)
  await markWall(editor, [2, 0])
  await save(editor)
  await editor.menu('File', 'Restore a saved version')
  await expect(editor.page.getByText('With changes to cave.tsx')).toBeVisible()
  await restore(editor, 1)
  await save(editor)
  expect(await editor.read('cave.tsx')).toBe(caveTsx(4))
  await press(editor, 'z')
  await save(editor)
  expect(await marked(editor)).toEqual([2])
})

test('a level whose folder was renamed is saved elsewhere', async ({ startEditor }) => {
  const editor = await startEditor({ files: caveFiles('old/'), open: 'old/a.tmx' })
  await paintTile(editor, [0, 0], [0, 0])
  await rename(editor.path('old'), editor.path('new'))
  await saveAs(editor, 'copy.tmx')
  expect([gidsIn(await editor.read('copy.tmx'))[0], existsSync(editor.path('old'))]).toEqual([1, false])
  await expect(editor.page.getByText('It names cave.tsx, which is gone')).toBeVisible()
})

test('a tileset that has moved is not written again, and its unsaved edits follow it', async ({
  startEditor,
}) => {
  const editor = await startEditor(OPEN_CAVE)
  await saveAs(editor, 'a.belfry')
  await markWall(editor, [2, 0])
  await mkdir(editor.path('sets'))
  await editor.write('sets/cave.png', drawSheet(4, 4))
  await rename(editor.path('cave.tsx'), editor.path('sets/cave.tsx'))
  await expect(editor.page.getByRole('alert').filter({ hasText: 'Can’t read cave.tsx' })).toBeVisible()
  await press(editor, 's')
  await editor.chooseFile('sets/cave.tsx', () => dialogButton(editor.page, 'Relocate…').click())
  await expect.poll(() => marked(editor, 'wall', 'sets/cave.tsx')).toEqual([2])
  expect(existsSync(editor.path('cave.tsx'))).toBe(false)
  expect(await editor.read('a.belfry')).toContain('sets/cave.tsx')
})

test('each Tiled map whose sheet widened while it was closed is offered its art back', async ({
  startEditor,
}) => {
  const files = { ...caveFiles(), 'cave.tsx': withWater(caveTsx(4), 5), 'cave.png': drawSheet(6, 4) }
  const editor = await startEditor({ files, open: 'a.tmx' })
  for (const name of ['a.tmx', 'b.tmx']) {
    if (name === 'b.tmx') await open(editor, name)
    await dialogButton(editor.page, 'Keep tiles on their art').click()
    await expectTile(editor, [0, 0], [1, 1])
    await save(editor)
    expect([gidsIn(await editor.read(name))[0], await marked(editor, 'water')]).toEqual([8, [7]])
    await editor.page.keyboard.press('Alt+w')
  }
  await open(editor, 'a.tmx')
  await expectTile(editor, [0, 0], [1, 1])
  await expect(editor.page.getByRole('dialog')).toHaveCount(0)
})

test('an export leaves the tileset alone, keeps what it replaces, and asks before replacing an outside edit', async ({
  startEditor,
}) => {
  const editor = await startEditor(OPEN_CAVE)
  const { page } = editor
  await markWall(editor, [2, 0])
  const exported = await exportAs(editor, 'Tiled map (TMX)', 'out.tmx')
  expect([tilesMarked(exported, 'wall'), await editor.read('cave.tsx')]).toEqual([[2], caveTsx(4)])

  await editor.write('out.tmx', CAVE_MAP.replace('>6,', '>9,'))
  await press(editor, 'e')
  await dialogButton(page, 'Replace it').click()
  await expect.poll(() => editor.read('out.tmx')).toBe(exported)

  await saveAs(editor, 'c.tmx')
  await press(editor, 'e')
  await expect(page.getByRole('dialog', { name: 'Export', exact: true })).toBeVisible()
  await dialogButton(page, 'Cancel').click()

  await open(editor, 'out.tmx')
  await editor.menu('File', 'Restore a saved version')
  await restore(editor, 0, 'Only the level')
  await save(editor)
  expect([gidsIn(await editor.read('out.tmx'))[0], await marked(editor)]).toEqual([9, [2]])
})

test('the versions of an emptied file can be had, and each comes back in its own format', async ({
  startEditor,
}) => {
  const editor = await startEditor({ files: { 'room.txt': ROOM }, open: 'room.txt' })
  const { page } = editor
  await paintWall(page, [0, 0])
  await save(editor)
  const asText = await editor.read('room.txt')
  await editor.write('room.txt', CAVE_MAP.replace(/<tileset.*/, '').replace(/<layer.*/, ''))
  await expect(page.getByText('Reloaded room.txt')).toBeVisible()
  await editor.menu('File', 'Restore a saved version')
  await restore(editor, 0)
  await save(editor)
  expect(await editor.read('room.txt')).toBe(asText)

  await page.keyboard.press('Alt+w')
  await editor.write('room.txt', '')
  await editor.chooseFile('room.txt', () => press(editor, 'o'))
  await button(editor, 'Restore a saved version…').click()
  await restore(editor, 0)
  await save(editor)
  expect(await editor.read('room.txt')).toBe(asText)
})

test('saving after an undone merge asks first', async ({ startEditor }) => {
  const editor = await startEditor(OPEN_CAVE)
  const { page } = editor
  await paintTile(editor, [0, 0], [7, 5])
  await editor.write('a.tmx', CAVE_MAP.replace('>6,', '>9,'))
  await dialogButton(page, 'Merge').click()
  await expect(page.getByText('Merged the changes')).toBeVisible()
  await press(editor, 'z')
  await press(editor, 's')
  await dialogButton(page, 'Cancel').click()
  await press(editor, 'Shift+z')
  await save(editor)
  expect(gidsIn(await editor.read('a.tmx')).filter((gid) => gid !== 6)).toEqual([9, 1])
})

test('"Save anyway" holds for its tab alone, and a double click asks once', async ({ startEditor }) => {
  const editor = await startEditor({ files: { ...caveFiles(), 'room.txt': ROOM } })
  const { page } = editor
  for (const name of ['a.tmx', 'b.tmx']) {
    await open(editor, name)
    await press(editor, 'Shift+s')
    await page.getByRole('textbox', { name: 'File name' }).fill('room.txt')
    await dialogButton(page, 'Save').focus()
    await dialogButton(page, 'Save').evaluate((save: HTMLElement) => [save.click(), save.click()])
    await dialogButton(page, 'Replace').click()
    await dialogButton(page, 'Save anyway').click()
    await expect(tab(page, 'room.txt')).toBeVisible()
    await expect(page.getByRole('dialog')).toHaveCount(0)
    await page.keyboard.press('Alt+w')
  }
})

test("recovered work, with its tileset's, joins the tab that has its file open", async ({ startEditor }) => {
  const first = await startEditor(OPEN_CAVE)
  await markWall(first, [2, 0])
  await paintTile(first, [0, 0], [0, 0])
  await twoSeconds(first.page)
  await first.kill()

  const editor = await startEditor({ open: 'a.tmx' })
  await dialogButton(editor.page, 'Later').click()
  await paintTile(editor, [1, 0], [7, 5])
  await editor.menu('File', 'Restore unsaved work')
  await dialogButton(editor.page, 'Restore').click()
  await expect(editor.page.getByText('Restored a.tmx')).toBeVisible()
  await expect(editor.page.getByRole('tab', { name: /^a\.tmx/ })).toHaveCount(1)
  await save(editor)
  expect([gidsIn(await editor.read('a.tmx')).filter((gid) => gid !== 6), await marked(editor)]).toEqual([
    [1, 2],
    [2],
  ])
  await expect.poll(() => recoveryLogs(editor)).toEqual([])
})
