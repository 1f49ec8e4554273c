import { existsSync } from 'node:fs'
import { readFile, rm, writeFile } from 'node:fs/promises'
import { deflateSync } from 'node:zlib'
import type { Page } from '@playwright/test'
import { hashPosition } from '../shared/level/dressCells'
import { dragCells, paneArea, type CellAt } from './support/cells'
import { expect, IN_ELECTRON, test } from './support/editor'
import { runByPalette, saveAndRead } from './support/frame'
import { dialogButton, ROOM, tab } from './support/safety'

const TOWER = `{\n  "name":  "spire",\n  "wind": 3,\n  "map": [\n    "  o",\n    "        ",\n    "XX?     "\n  ]\n}\n`

async function paint(page: Page, tile: string, cell: CellAt) {
  await page.getByLabel(tile, { exact: true }).first().click()
  await dragCells(page, 'square', [cell])
}

async function chooseExport(page: Page, format: string) {
  await page.keyboard.press('ControlOrMeta+Shift+E')
  await page.getByRole('radio', { name: format, exact: true }).click()
}

test('Save writes back in the format that was opened, and quick saves end on the last edit', async ({
  startEditor,
}) => {
  const editor = await startEditor({ files: { 'room.txt': ROOM }, open: 'room.txt' })
  const { page } = editor
  await paint(page, 'Wall', [1, 1])
  await expect(page).toHaveTitle('• room.txt – Belfry')
  await page.keyboard.press('ControlOrMeta+S')
  await dragCells(page, 'square', [[3, 1]])
  await page.keyboard.press('ControlOrMeta+S')
  await expect.poll(() => editor.read('room.txt')).toBe('.....\n.#.#.\n.....\n')
  await expect(tab(page, 'room.txt')).toBeVisible()
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('a tower file opens as a tower, and an edit changes only its row', async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'spire.json': TOWER }, open: 'spire.json' })
  const { page } = editor
  await expect(paneArea(page, 'tower')).toBeVisible()
  await page.keyboard.press('1')
  await paint(page, 'Wall', [5, 1])
  await page.keyboard.press('ControlOrMeta+S')
  await expect.poll(() => editor.read('spire.json')).toBe(TOWER.replace('"        "', '"     X  "'))
})

test('a large compressed layer that wasn’t edited is saved as the bytes that were read', async ({
  startEditor,
}) => {
  const gids = Uint32Array.from({ length: 512 * 512 }, (_, i) => 1 + (hashPosition(i, 0) % 250))
  const packed = deflateSync(gids, { level: 1 }).toString('base64')
  const map = `<map orientation="orthogonal" width="512" height="512" tilewidth="16" tileheight="16">
    <tileset firstgid="1" source="elsewhere.tsx"/>
    <layer name="Noise"><data encoding="base64" compression="zlib">${packed}</data></layer></map>`
  const editor = await startEditor({ files: { 'noise.tmx': map }, open: 'noise.tmx' })
  await runByPalette(editor.page, 'New object layer')
  await expect(editor.page).toHaveTitle('• noise.tmx – Belfry')
  const saved = await saveAndRead(editor, 'noise.tmx')
  expect([saved.includes('<objectgroup'), saved.includes(packed)]).toEqual([true, true])
})

test('a save that would drop something offers .belfry first', async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'room.txt': ROOM }, open: 'room.txt' })
  const { page } = editor
  await paint(page, 'Brick', [1, 1])
  await page.keyboard.press('ControlOrMeta+S')
  await expect(page.getByRole('dialog')).toContainText('the look of the Brick tiles')
  await editor.chooseFile('room.belfry', () => dialogButton(page, 'Save as .belfry…').click())
  await expect(tab(page, 'room.belfry')).toBeVisible()
  expect(await editor.read('room.belfry')).toContain('". 112"')
  expect(await editor.read('room.txt')).toBe(ROOM)
})

test('Save As keeps the format, though three of them end in .json', async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'spire.json': TOWER }, open: 'spire.json' })
  const { page } = editor
  await editor.chooseFile('copy.json', () => page.keyboard.press('ControlOrMeta+Shift+S'))
  await expect(tab(page, 'copy.json')).toBeVisible()
  expect(await editor.read('copy.json')).toBe(TOWER)
})

test('a failed save says why and leaves the level unsaved', async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'gone/room.txt': ROOM }, open: 'gone/room.txt' })
  const { page } = editor
  await paint(page, 'Wall', [1, 1])
  await rm(editor.path('gone'), { recursive: true })
  await page.keyboard.press('ControlOrMeta+S')
  await expect(page.getByText(/gone\/room\.txt: /)).toBeVisible()
  await expect(tab(page, 'room.txt, unsaved')).toBeVisible()
})

test("a save doesn't overwrite a change that it hasn't seen", async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'room.txt': ROOM }, open: 'room.txt' })
  const { page } = editor
  await paint(page, 'Wall', [1, 1])
  await editor.write('room.txt', '###\n')
  await page.keyboard.press('ControlOrMeta+S')
  await expect(page.getByRole('dialog')).toContainText('has changed on disk')
  expect(await editor.read('room.txt')).toBe('###\n')
})

test('a file takes the place of the untouched sample, and a bad one changes nothing', async ({
  startEditor,
}) => {
  const editor = await startEditor({ files: { 'room.txt': ROOM, 'bad.txt': '..\n.?\n' } })
  const { page } = editor
  const tabs = page.locator('[id^=tab-]')
  await editor.chooseFile('room.txt', () => page.keyboard.press('ControlOrMeta+O'))
  await expect(tabs).toHaveText(['room.txt'])
  await editor.chooseFile('bad.txt', () => page.keyboard.press('ControlOrMeta+O'))
  await expect(page.getByText(/bad\.txt: line 2, column 2/)).toBeVisible()
  await expect(tabs).toHaveText(['room.txt'])
})

test('closing a tab asks about unsaved work, and the file is then among the recent ones', async ({
  startEditor,
}) => {
  const editor = await startEditor({ files: { 'room.txt': ROOM }, open: 'room.txt' })
  const { page } = editor
  await paint(page, 'Wall', [0, 0])
  await editor.menu('File', 'Close tab')
  await dialogButton(page, 'Cancel').click()
  await expect(tab(page, 'room.txt, unsaved')).toBeVisible()
  await editor.menu('File', 'Close tab')
  await dialogButton(page, 'Save').click()
  await expect(tab(page, 'Untitled')).toBeVisible()
  expect(await editor.read('room.txt')).toBe(ROOM.replace('.', '#'))
  await editor.menu('File', 'Open recent')
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^room\.txt/ })
    .click()
  await expect(tab(page, 'room.txt')).toBeVisible()
})

test('Export writes level JSON with its sheet, and one key exports again', async ({ startEditor }) => {
  const editor = await startEditor({
    files: { 'room.txt': ROOM },
    open: 'room.txt',
  })
  const { page } = editor
  const wallCount = async () => JSON.parse(await editor.read('room.json')).walls.filter(Boolean).length
  await chooseExport(page, 'Tower JSON')
  await expect(page.getByRole('status', { name: 'What is left out' })).toContainText('15 floor cells')
  await page.getByRole('radio', { name: 'Level JSON' }).click()
  await editor.chooseFile('room.json', () => dialogButton(page, 'Export…').click())
  await expect(page.getByText('Exported room.json')).toBeVisible()
  expect(await wallCount()).toBe(0)
  expect(existsSync(editor.path('belfry-tiles.png'))).toBe(true)
  await paint(page, 'Wall', [1, 1])
  await page.keyboard.press('ControlOrMeta+E')
  await expect.poll(wallCount).toBe(1)
  await expect(tab(page, 'room.txt, unsaved')).toBeVisible()

  await writeFile(editor.path('room.json'), TOWER)
  await page.keyboard.press('ControlOrMeta+E')
  await expect(page.getByRole('dialog')).toContainText('holds a level as Tower JSON')
  await dialogButton(page, 'Cancel').click()
  expect(await editor.read('room.json')).toBe(TOWER)
})

test('Export draws a picture at the chosen scale', async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'room.txt': ROOM }, open: 'room.txt' })
  const { page } = editor
  await chooseExport(page, 'PNG picture')
  await page.getByRole('spinbutton', { name: 'Scale' }).fill('2')
  await editor.chooseFile('room.png', () => dialogButton(page, 'Export…').click())
  await expect(page.getByText('Exported room.png')).toBeVisible()
  const png = await readFile(editor.path('room.png'))
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([5 * 64, 3 * 64])
})

test('a level dropped on the window opens', async ({ startEditor }) => {
  test.skip(IN_ELECTRON, 'A made-up file has no path there')
  const { page } = await startEditor()
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer()
    data.items.add(new File([text], 'spire.json'))
    return data
  }, TOWER)
  await page.dispatchEvent('body', 'drop', { dataTransfer })
  await expect(tab(page, 'spire')).toBeVisible()
  await expect(paneArea(page, 'tower')).toBeVisible()
})

test('a missing image is named when the level opens', async ({ startEditor }) => {
  const layers = [{ type: 'image', image: 'sky.png' }]
  const level = JSON.stringify({ format: 'belfry', version: 1, width: 2, height: 2, layers })
  const { page } = await startEditor({ files: { 'a.belfry': level }, open: 'a.belfry' })
  await expect(page.getByText(/The image .*sky\.png is missing/)).toBeVisible()
})
