import { readFileSync } from 'node:fs'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { runTiled } from '../shared/formats/tiled/testing/corpus'
import { dragCells, switchView, type CellAt } from './support/cells'
import { expect, test, type Editor } from './support/editor'
import { layerRow, saveAndRead } from './support/frame'
import { convert, dragTiles, palette } from './support/tilesets'

const EXAMPLES = '../shared/corpus/tiled/tiled/examples'

function copyOf(map: string, image: string) {
  const files = Object.fromEntries([map, image].map((name) => [name, readFileSync(`${EXAMPLES}/${name}`)]))
  return { files, open: map }
}

/** Renders a map with Tiled's own program, and gives a way to read its square cells. */
async function rasterize(editor: Editor, map: string, size: number) {
  await runTiled('tmxrasterizer', ['--no-smoothing', editor.path(map), editor.path('out.png')], editor.root)
  const image = await loadImage(readFileSync(editor.path('out.png')))
  const context = createCanvas(image.width, image.height).getContext('2d')
  context.drawImage(image, 0, 0)
  return ([x, y]: CellAt) => context.getImageData(x * size, y * size, size, size).data.join()
}

test('a Tiled map gets its wall layer and paint on the tower, and Tiled shows the paint', async ({
  startEditor,
}) => {
  const editor = await startEditor(copyOf('sewers.tmx', 'sewer_tileset.png'))
  const { page } = editor
  const before = await rasterize(editor, 'sewers.tmx', 24)

  await layerRow(page, 'Top').click()
  await editor.menu('Layer', 'Use layer as walls')
  await expect(page.getByText('Shadows and play need to know what is what.')).toBeHidden()
  await dragTiles(palette(page), [0, 1])
  await switchView(page, 'tower')
  await page.keyboard.press('ControlOrMeta+/')
  await dragCells(page, 'tower', [
    [23, 30],
    [26, 30],
  ])
  const saved = await saveAndRead(editor, 'sewers.tmx')
  expect(saved).toMatch(
    /<layer[^>]* name="Top"[^>]*>\s*<properties>\s*<property name="belfry:role" value="wall"/,
  )

  const after = await rasterize(editor, 'sewers.tmx', 24)
  const cells = Array.from({ length: 50 * 50 }, (_, i): CellAt => [i % 50, Math.floor(i / 50)])
  expect(cells.filter((cell) => after(cell) !== before(cell))).toEqual([23, 24, 25, 26].map((x) => [x, 30]))
})

const NATIVE_LAYOUTS = [
  ['isometric_grass_and_water.tmx', 'isometric_grass_and_water.png', 'iso', [12, 12]],
  ['isometric_staggered_grass_and_water.tmx', 'isometric_grass_and_water.png', 'iso', [30, 41]],
  ['hexagonal-mini.tmx', 'hexmini.png', 'hex', [9, 9]],
] as const

for (const [map, image, view, [x, y]] of NATIVE_LAYOUTS) {
  test(`${map} is painted, picked and filled in its own layout`, async ({ startEditor }) => {
    const editor = await startEditor(copyOf(map, image))
    const { page } = editor
    async function savedCells() {
      await saveAndRead(editor, map)
      convert(editor, map, 'out.json')
      const { width, layers } = JSON.parse(await editor.read('out.json'))
      return (column: number, row: number) => layers[0].cells[row * width + column]
    }
    const click = (column: number, row: number) => dragCells(page, view, [[column, row]])
    await switchView(page, view)

    await dragTiles(palette(page), [3, 2])
    for (const row of [y, y + 1]) await click(x, row)
    const painted = (await savedCells())(x, y)

    await dragTiles(palette(page), [0, 3])
    await click(x + 4, y)
    await dragTiles(palette(page), [3, 2])
    await dragCells(page, view, [[x + 4, y]], { button: 'right' })
    await page.keyboard.press('f')
    await click(x, y)
    const cellAt = await savedCells()
    const picked = cellAt(x + 4, y)
    expect(picked).not.toBe(painted)
    expect([cellAt(x, y), cellAt(x, y + 1)]).toEqual([picked, picked])
    expect(cellAt(x + 2, y)).not.toBe(picked)
  })
}
