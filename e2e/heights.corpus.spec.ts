import { readFileSync } from 'node:fs'
import { runTiled } from '../shared/formats/tiled/testing/corpus'
import { VIEW_IDS } from '../shared/views/viewId'
import { dragCells, switchView } from './support/cells'
import { expect, test } from './support/editor'
import { saveAndRead } from './support/frame'
import { clickRaised, setHeights, takeHeightTool } from './support/heights'
import { button } from './support/tilesetRoom'
import { convert } from './support/tilesets'

const NAME = 'isometric_grass_and_water'

test('a real isometric map gets hills in its own art, which outlast a save in Tiled', async ({
  startEditor,
}) => {
  test.slow()
  const names = [`${NAME}.tmx`, `${NAME}.png`]
  const files = Object.fromEntries(
    names.map((name) => [name, readFileSync(`../shared/corpus/tiled/tiled/examples/${name}`)]),
  )
  const editor = await startEditor({ files, open: `${NAME}.tmx` })
  const { page } = editor
  await page.keyboard.press('ControlOrMeta+/')
  await editor.menu('Layer', 'New tile layer')
  await takeHeightTool(page, ['Raise', 'Freehand'], { Size: 3 })
  await dragCells(page, 'iso', [[19, 6]])
  await setHeights(page, 'iso', 4, [8, 17], [12, 22])
  await page.getByRole('combobox', { name: 'Tileset' }).click()
  await page.getByRole('option', { name: 'Built-in' }).click()
  for (const [name, x, y] of [
    ['Pine', 8, 18],
    ['Tree', 10, 17],
    ['Pine', 8, 21],
    ['Coin', 11, 20],
    ['Start', 22, 10],
  ] as const) {
    await button(editor, name).click()
    await clickRaised(page, 'iso', [x, y])
  }

  await button(editor, '1 problem').click()
  await page.getByText('Unreachable coin').hover()
  await expect(page.getByRole('tooltip')).toContainText('on a ledge that can’t be climbed')
  await button(editor, 'Stairs').click()
  await dragCells(page, 'iso', [[10, 23]])
  await expect(page.getByText('No problems').first()).toBeVisible()
  for (const viewId of VIEW_IDS) {
    await switchView(page, viewId)
    await page.screenshot({ path: test.info().outputPath(`${viewId}.png`) })
  }

  await saveAndRead(editor, `${NAME}.tmx`)
  await runTiled(
    'tiled',
    ['--export-map', 'tmx', editor.path(`${NAME}.tmx`), editor.path('tiled.tmx')],
    editor.root,
  )
  convert(editor, 'tiled.tmx', 'out.json')
  const { heights, width } = JSON.parse(await editor.read('out.json'))
  expect([heights[20 * width + 11], heights[6 * width + 19], heights[0]]).toEqual([4, 1, 0])
})
