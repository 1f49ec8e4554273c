import { filesOf, smallProject } from '../shared/formats/ldtk/testing/smallProject'
import { colorAtCell, dragCells } from './support/cells'
import { expect, test } from './support/editor'
import { layerRow } from './support/frame'
import { twoSeconds } from './support/safety'

const FILES = Object.fromEntries(
  Object.entries(filesOf(smallProject())).map(([path, content]) => [path.replace('/game/', ''), content]),
)
const openLevel = (page) =>
  page.getByRole('listbox', { name: 'Levels' }).getByRole('option', { name: 'A' }).first().dblclick()

test('an LDtk level is painted on two grids, saved and opened again', async ({ startEditor }) => {
  const first = await startEditor({ files: FILES, open: 'small.ldtk' })
  const { page } = first
  await openLevel(page)
  await dragCells(page, 'square', [[0, 1]])
  await expect.poll(() => colorAtCell(page, 'square', [-0.25, 1])).toEqual([255, 255, 0])

  // Its cells are 12 px, so the level's first two columns pick and paint in different ones.
  await layerRow(page, 'Decor').click()
  await dragCells(page, 'square', [[1.2, 0]], { button: 'right' })
  await dragCells(page, 'square', [[0, 0]])
  await expect.poll(() => colorAtCell(page, 'square', [-0.25, 0])).toEqual([127, 0, 128])
  await page.keyboard.press('ControlOrMeta+S')
  await expect(page.getByText('Saved small.ldtk')).toBeVisible()
  const [, decor, walls] = JSON.parse(await first.read('small.ldtk')).levels[0].layerInstances
  expect(decor.gridTiles.map(({ px }) => px[0])).toEqual([0, 0, 12, 12])
  expect([walls.intGridCsv[4], walls.autoLayerTiles.length]).toEqual([5, 2])
  await twoSeconds(page)
  await first.kill()

  const again = await startEditor({ open: 'small.ldtk' })
  await openLevel(again.page)
  await expect.poll(() => colorAtCell(again.page, 'square', [-0.25, 1])).toEqual([255, 255, 0])
})
