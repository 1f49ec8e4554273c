import { VIEW_IDS } from '../shared/views/viewId'
import { cellOnPage, colorAtCell, dragCells, paneArea, settled, switchView } from './support/cells'
import { expect, test } from './support/editor'

const floorRows = (width, height) => Array.from({ length: height }, () => '.'.repeat(width))

/** Opens a text map. `expectSaved` saves it and compares its rows. */
async function openMap(startEditor, rows, viewId = 'square') {
  const editor = await startEditor({ files: { 'map.txt': `${rows.join('\n')}\n` }, open: 'map.txt' })
  const { page } = editor
  await switchView(page, viewId)
  return {
    page,
    editor,
    press: (key) => page.keyboard.press(key),
    drag: (cells, options) => dragCells(page, viewId, cells, options),
    expectSaved: async (expected) => {
      await page.keyboard.press('ControlOrMeta+S')
      await expect.poll(async () => (await editor.read('map.txt')).split('\n').slice(0, -1)).toEqual(expected)
    },
  }
}

test('a fast drag leaves no gaps, with the brush or the eraser, and is one step', async ({ startEditor }) => {
  const { drag, press, expectSaved } = await openMap(startEditor, floorRows(22, 3))
  const [floor] = floorRows(22, 1)
  const walled = [floor, `.${'#'.repeat(20)}.`, floor]
  await drag([
    [1, 1],
    [20, 1],
  ])
  await expectSaved(walled)
  await press('e')
  await drag([
    [1, 1],
    [20, 1],
  ])
  await expectSaved(floorRows(22, 3))
  await press('ControlOrMeta+Z')
  await expectSaved(walled)
  await press('ControlOrMeta+Z')
  await expectSaved(floorRows(22, 3))
})

test('undo or Escape in the middle of a stroke abandons only that stroke', async ({ startEditor }) => {
  const { page, drag, press, expectSaved } = await openMap(startEditor, floorRows(6, 2))
  await drag([[0, 0]])
  for (const key of ['ControlOrMeta+Z', 'Escape']) {
    await drag(
      [
        [1, 1],
        [3, 1],
      ],
      { hold: true },
    )
    await press(key)
    const { x, y } = await cellOnPage(page, 'square', [5, 1])
    await page.mouse.move(x, y)
    await page.mouse.up()
  }
  await expectSaved(['#.....', '......'])
})

for (const viewId of VIEW_IDS) {
  test(`a room, a door, a fill and a moved selection in the ${viewId} view`, async ({ startEditor }) => {
    const { page, drag, press, expectSaved } = await openMap(startEditor, floorRows(24, 5), viewId)
    const padded = (rows) => rows.map((row) => `${'.'.repeat(9)}${row}`.padEnd(24, '.'))
    await press('m')
    await drag([
      [10, 0],
      [13, 3],
    ])
    await press('f')
    await page.getByRole('button', { name: 'Water', exact: true }).click()
    await drag([[viewId === 'tower' ? 12 : 11, 1]])
    await press('e')
    await drag([[11, 3]], { elevation: 1 })
    await expectSaved(padded(['.####', '.#~~#', '.#~~#', '.#.##', '']))

    await press('r')
    await drag(
      [
        [10, 0],
        [13, 3],
      ],
      { elevation: 1 },
    )
    await drag(
      [
        [10, 3],
        [11, 4],
      ],
      { elevation: 1 },
    )
    await expectSaved(padded(['.    ', '. ####', '. #~~#', '. #~~#', '..#.##']))
  })
}

test('modified shortcuts and typing leave the tool and the stamp alone', async ({ startEditor }) => {
  const { page, drag, press, expectSaved } = await openMap(startEditor, ['#~....', '......', '......'])
  await drag(
    [
      [0, 0],
      [1, 0],
    ],
    { button: 'right' },
  )
  for (const key of ['S', 'Z', 'Y', 'X']) await press(`ControlOrMeta+${key}`)
  await drag([[4, 0]])
  await press('e')
  await page.getByRole('spinbutton', { name: 'Eraser size' }).click()
  await page.keyboard.type('bf xyz')
  await press('Backspace')
  await press('Escape')
  await expect(page.getByRole('spinbutton', { name: 'Eraser size' })).toBeVisible()
  await paneArea(page, 'square').focus()
  await press('b')
  await drag([[1, 2]])
  await press('x')
  await drag([[4, 2]])
  await expectSaved(['#~.#~.', '......', '#~.~#.'])
})

test('a paste floats until it is put down, and Escape gives it up', async ({ startEditor }) => {
  const { page, drag, press, expectSaved } = await openMap(startEditor, ['#o....', '......'])
  await press('r')
  await drag([
    [0, 0],
    [1, 0],
  ])
  await press('ControlOrMeta+C')
  await press('ControlOrMeta+V')
  await press('Escape')
  await drag([[4, 0]])
  await press('ControlOrMeta+V')
  await drag([[4, 1]])
  await expectSaved(['#o....', '...#o.'])
  await press('Delete')
  await expectSaved(['#o....', '......'])
  await press('Delete')
  await expectSaved(['#o....', '...  .'])
  await press('b')
  await drag([[0, 1]])
  await expect(page.getByText('Only the selected cells can be changed.')).toBeVisible()
})

test('edits land in order, and before a save, though every one outlasts its slice', async ({
  startEditor,
}) => {
  const { page, drag, press, expectSaved } = await openMap(startEditor, ['#o....', '......'])
  // As on a busy machine: time jumps just as each release or key is handled, and timers are late.
  await page.evaluate(() => {
    const now = performance.now.bind(performance)
    let [jumped, busy] = [0, false]
    performance.now = () => now() + (busy ? (jumped += 20) : jumped)
    for (const type of ['pointerup', 'keydown']) {
      document.addEventListener(type, () => (busy = true), { capture: true })
      window.addEventListener(type, () => (busy = false))
    }
    const wait = setTimeout
    window.setTimeout = (run, delay, ...rest) => wait(run, delay ?? 1000, ...rest)
  })
  await press('w')
  await drag([[1, 0]])
  await press('ControlOrMeta+C')
  await press('ControlOrMeta+V')
  await drag([[4, 1]])
  await expectSaved(['#o....', '....o.'])
})

test('a long edit keeps other edits out, and a save waits for it', async ({ startEditor }) => {
  const { page, editor, drag, press } = await openMap(startEditor, floorRows(3, 2))
  await press('f')
  // Every slice is over after one step, and the next doesn't start until it is let go.
  const letGo = await page.evaluateHandle(() => {
    const [now, wait, held] = [performance.now.bind(performance), setTimeout, []]
    let jumped = 0
    performance.now = () => now() + (jumped += 100)
    window.setTimeout = (run, delay, ...rest) =>
      delay === undefined ? held.push(run) : wait(run, delay, ...rest)
    return () => {
      window.setTimeout = wait
      performance.now = () => now() + jumped
      for (const run of held) run()
    }
  })
  await drag([[0, 0]])
  await press('e')
  await drag([[1, 1]])
  await expect(page.getByText('“Fill” is still running')).toBeVisible()
  await press('ControlOrMeta+S')
  await letGo.evaluate((run) => run())
  await expect.poll(() => editor.read('map.txt')).toBe('###\n###\n')
})

test('a huge level is filled, and the fill undone', async ({ startEditor }) => {
  const blank = {
    type: 'map',
    orientation: 'orthogonal',
    width: 4096,
    height: 4096,
    tilewidth: 32,
    tileheight: 32,
    tilesets: [],
    layers: [],
  }
  const { page } = await startEditor({ files: { 'huge.tmj': JSON.stringify(blank) }, open: 'huge.tmj' })
  await switchView(page, 'square')
  await page.keyboard.press('ControlOrMeta+/')
  const corner = () => colorAtCell(page, 'square', [4000, 4000])
  const empty = await corner()
  await page.keyboard.press('f')
  await dragCells(page, 'square', [[100, 100]])
  await expect.poll(corner).not.toEqual(empty)
  await page.keyboard.press('ControlOrMeta+Z')
  await settled(page, 'square')
  expect(await corner()).toEqual(empty)
})
