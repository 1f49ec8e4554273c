import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { VIEW_IDS, VIEWS } from '../shared/views/viewId'
import {
  cellOnPage,
  colorAtCell,
  dragCells,
  isOverlaid,
  paneArea,
  paneGeometry,
  settled,
  switchView,
} from './support/cells'
import { expect, test } from './support/editor'

const ROOM = `${'.'.repeat(16)}\n`.repeat(12)
const EMPTY_TOWER = JSON.stringify({
  name: 'Bare',
  color: { wall: '#885533', platform: '#c0c0c0', stroke: '#000000' },
  map: Array(12).fill(' '.repeat(16)),
})

const readout = (page) => page.getByLabel('Cell', { exact: true })
const lightness = (color) => color[0] + color[1] + color[2]

/** Floor and brick are warm, and the built-in wall is a cool grey. */
const isWallColor = ([red, , blue]) => blue >= red - 2

async function save(editor, name) {
  const before = await editor.read(name)
  await editor.page.keyboard.press('ControlOrMeta+s')
  await expect.poll(() => editor.read(name)).not.toBe(before)
  return editor.read(name)
}

for (const viewId of VIEW_IDS) {
  test(`a fast stroke in the ${viewId} view reaches the pixels and the file, and undoes as one step`, async ({
    startEditor,
  }) => {
    const editor = await startEditor({ files: { 'room.txt': ROOM }, open: 'room.txt' })
    const { page } = editor
    await page.getByLabel(VIEWS[viewId].title, { exact: true }).click()
    const floor = await colorAtCell(page, viewId, [8, 6], 1)
    await dragCells(
      page,
      viewId,
      [
        [6, 6],
        [10, 6],
      ],
      { hold: true },
    )
    await expect(readout(page)).toHaveText('10, 6')
    await page.mouse.up()
    expect([isWallColor(floor), isWallColor(await colorAtCell(page, viewId, [8, 6], 1))]).toEqual([
      false,
      true,
    ])
    expect(await save(editor, 'room.txt')).toBe(
      ROOM.slice(0, 6 * 17) + '......#####.....\n' + ROOM.slice(7 * 17),
    )
    await page.keyboard.press('ControlOrMeta+z')
    expect(await colorAtCell(page, viewId, [8, 6], 1)).toEqual(floor)
    expect(await save(editor, 'room.txt')).toBe(ROOM)
  })

  test(`a wall's shadow shows in the ${viewId} view, and switches off`, async ({ startEditor }) => {
    const { page } = await startEditor({ files: { 'room.txt': ROOM }, open: 'room.txt' })
    await switchView(page, viewId)
    const beside = { square: [8.62, 5.85], iso: [8.62, 5.85], hex: [8.85, 5.6], tower: [8.3, 5.4] }[viewId]
    const lit = await colorAtCell(page, viewId, beside)
    await dragCells(page, viewId, [[8, 6]])
    expect(lightness(await colorAtCell(page, viewId, beside))).toBeLessThan(0.8 * lightness(lit))
    await page.keyboard.press('Shift+S')
    expect(await colorAtCell(page, viewId, beside)).toEqual(lit)
  })

  test(`Ctrl+wheel zooms at the pointer and the wheel pans in the ${viewId} view`, async ({
    startEditor,
  }) => {
    const { page } = await startEditor({ files: { 'room.txt': ROOM }, open: 'room.txt' })
    await switchView(page, viewId)
    const at = await cellOnPage(page, viewId, [9, 5])
    const { camera } = await paneGeometry(page, viewId)
    await page.mouse.move(at.x, at.y)
    await page.keyboard.down('Control')
    await page.mouse.wheel(0, -100)
    await page.keyboard.up('Control')
    await expect
      .poll(async () => (await paneGeometry(page, viewId)).camera.zoom)
      .toBeGreaterThan(camera.zoom * 1.1)
    const zoomed = await cellOnPage(page, viewId, [9, 5])
    expect(Math.hypot(zoomed.x - at.x, zoomed.y - at.y)).toBeLessThan(1.5)
    await page.mouse.wheel(0, 40)
    await expect.poll(async () => (await cellOnPage(page, viewId, [9, 5])).y).toBeCloseTo(zoomed.y - 40, 0)
  })
}

test('a stroke shows in all four panes while it is being drawn, and Escape takes it back', async ({
  startEditor,
}) => {
  const { page } = await startEditor({ files: { 'room.txt': ROOM }, open: 'room.txt' })
  await page.keyboard.press('7')
  const walls = () =>
    Promise.all(VIEW_IDS.map(async (id) => isWallColor(await colorAtCell(page, id, [8, 6], 1))))
  await dragCells(
    page,
    'iso',
    [
      [7, 6],
      [9, 6],
    ],
    { hold: true },
  )
  expect(await walls()).toEqual([true, true, true, true])
  await page.keyboard.press('Escape')
  await page.mouse.up()
  expect(await walls()).toEqual([false, false, false, false])
})

test('the hovered cell and the ghost are marked in every pane', async ({ startEditor }) => {
  const { page } = await startEditor({ files: { 'room.txt': ROOM }, open: 'room.txt' })
  await page.keyboard.press('7')
  const at = await cellOnPage(page, 'square', [8, 6])
  const marked = (viewId) => isOverlaid(page, viewId, [8, 6], 1)
  expect(await Promise.all(VIEW_IDS.map(marked))).toEqual([false, false, false, false])
  await page.mouse.move(at.x, at.y)
  await expect(readout(page)).toHaveText('8, 6')
  await expect.poll(() => Promise.all(VIEW_IDS.map(marked))).toEqual([true, true, true, true])
})

test('switching views keeps the same cell in the middle', async ({ startEditor }) => {
  const { page } = await startEditor({ files: { 'room.txt': ROOM }, open: 'room.txt' })
  const { box } = await paneGeometry(page, 'square')
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 }
  const from = await cellOnPage(page, 'square', [3, 9])
  await page.mouse.move(from.x, from.y)
  await page.mouse.down({ button: 'middle' })
  await page.mouse.move(middle.x, middle.y)
  await page.mouse.up({ button: 'middle' })
  for (const viewId of ['iso', 'hex', 'tower', 'square']) {
    await switchView(page, viewId)
    const centre = await cellOnPage(page, viewId, [3, 9])
    expect(Math.hypot(centre.x - middle.x, centre.y - middle.y)).toBeLessThan(3)
    await expect(readout(page)).toHaveText('3, 9')
  }
})

test("a press on a raised wall's top picks that wall, not the ground behind it", async ({ startEditor }) => {
  const editor = await startEditor({
    files: { 'room.txt': '.....\n.....\n..#..\n.....\n' },
    open: 'room.txt',
  })
  await switchView(editor.page, 'iso')
  await editor.page.getByRole('button', { name: 'Floor', exact: true }).click()
  await dragCells(editor.page, 'iso', [[1.8, 1.8]], { elevation: 1 })
  expect(await save(editor, 'room.txt')).toBe('.....\n'.repeat(4))
})

test('a stroke crosses the seam of the tower', async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'tower.json': EMPTY_TOWER }, open: 'tower.json' })
  await dragCells(editor.page, 'tower', [
    [14, 8],
    [1, 8],
  ])
  expect(JSON.parse(await save(editor, 'tower.json')).map[8]).toBe('XX            XX')
})

test("on the tower a stroke crosses the seam of a level that doesn't wrap, too", async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'room.txt': ROOM }, open: 'room.txt' })
  await switchView(editor.page, 'tower')
  for (let turns = 0; turns < 8; turns++) await editor.page.keyboard.press(']')
  await dragCells(editor.page, 'tower', [
    [14, 0],
    [1, 0],
  ])
  expect(await save(editor, 'room.txt')).toBe('##............##\n' + ROOM.slice(17))
})

test('dragging the sky turns the tower, and its spin pauses under the pointer', async ({ startEditor }) => {
  const { page } = await startEditor({ files: { 'tower.json': EMPTY_TOWER }, open: 'tower.json' })
  const turn = async () => (await paneGeometry(page, 'tower')).camera.x
  const { box, camera } = await paneGeometry(page, 'tower')
  await page.mouse.move(box.x + 10, box.y + 100)
  await page.mouse.down()
  await page.mouse.move(box.x + 70, box.y + 100)
  await page.mouse.up()
  const dragged = await turn()
  expect(dragged).toBeCloseTo(camera.x - 60 / camera.zoom)
  await page.keyboard.press('8')
  await expect.poll(turn).toBeGreaterThan(dragged + 5)
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2)
  const paused = await turn()
  await settled(page, 'tower')
  expect(await turn()).toBe(paused)
})

test('reduced motion stops the spin and keeps it off', async ({ startEditor }) => {
  const { page } = await startEditor({ files: { 'tower.json': EMPTY_TOWER }, open: 'tower.json' })
  const spin = page.getByRole('button', { name: 'Spin', exact: true })
  await spin.click()
  await expect(spin).toHaveAttribute('aria-pressed', 'true')
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await expect(spin).toHaveAttribute('aria-pressed', 'false')
  await expect(spin).toBeDisabled()
})

test('the keyboard alone paints a stroke', async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'room.txt': '.....\n'.repeat(3) }, open: 'room.txt' })
  const { keyboard } = editor.page
  await settled(editor.page, 'square')
  await paneArea(editor.page, 'square').focus()
  await keyboard.press('ArrowLeft')
  await expect(readout(editor.page)).toHaveText('1, 1')
  await keyboard.down('Enter')
  await keyboard.press('ArrowRight')
  await keyboard.press('ArrowRight')
  await keyboard.up('Enter')
  expect(await save(editor, 'room.txt')).toBe('.....\n.###.\n.....\n')
})

test('the pane layout and cameras are remembered', async ({ startEditor }) => {
  const first = await startEditor({ files: { 'room.txt': ROOM }, open: 'room.txt' })
  await settled(first.page, 'square')
  await first.page.keyboard.press('6')
  await first.page.keyboard.press('ControlOrMeta+0')
  for (const name of ['panes', 'cameras'])
    await expect.poll(() => existsSync(join(first.dataFolder, 'settings', `${name}.json`))).toBe(true)
  await first.kill()
  const { page } = await startEditor({ open: 'room.txt' })
  await expect(paneArea(page, 'iso')).toBeVisible()
  expect((await paneGeometry(page, 'square')).camera.zoom).toBe(1)
})
