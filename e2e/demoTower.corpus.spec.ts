import { readFileSync } from 'node:fs'
import { VIEW_IDS, type ViewId } from '../shared/views/viewId'
import { colorAtCell, dragCells, paneArea, paneGeometry, type CellAt } from './support/cells'
import { expect, test } from './support/editor'
import { exportAs, exportLevelJson } from './support/exports'

const ORIGINAL = readFileSync('../shared/corpus/tower/demo.json', 'utf8')
const ROW = 137

const lightness = ([red, green, blue]: number[]) => red! + green! + blue!
/** The tower's bricks are brown, and its platforms a light grey. */
const isPlatform = ([red, , blue]: number[]) => blue! > Math.max(90, 0.85 * red!)

/** A spot that the new platform shades, clear of the platform itself. */
function shadedSpot(viewId: ViewId): CellAt {
  return viewId === 'square' || viewId === 'tower' ? [0, ROW - 0.6] : [0.62, ROW - 0.15]
}

test('a platform added on the turning demo tower shows in every pane, and alone changes the exports', async ({
  startEditor,
}) => {
  const editor = await startEditor({ files: { 'demo.json': ORIGINAL }, open: 'demo.json' })
  const { page } = editor
  await page.setViewportSize({ width: 1920, height: 1200 })
  await expect(paneArea(page, 'tower')).toBeVisible()
  await page.keyboard.press('7')
  await page.getByRole('button', { name: 'Wall', exact: true }).click()

  const turn = async () => (await paneGeometry(page, 'tower')).camera.x
  const atRest = await turn()
  await page.keyboard.press('8')
  await expect.poll(turn).not.toBe(atRest)
  await paneArea(page, 'tower').hover()
  // It stops under the pointer, wherever it has got to, and is turned back to the seam by key.
  const { view } = await paneGeometry(page, 'tower')
  await expect(async () => {
    await page.keyboard.press('[')
    const { camera, box } = await paneGeometry(page, 'tower')
    const seam = view.gridToScreen({ x: 0.5, y: ROW }, camera, 0)
    expect(Math.abs(seam.x - box.width / 2)).toBeLessThan(40 * camera.zoom)
    expect(view.cellAt({ x: box.width / 2, y: seam.y }, camera).x % 20).toBeCloseTo(0)
  }).toPass({ intervals: [0] })

  await dragCells(page, 'tower', [
    [19, ROW],
    [0, ROW],
  ])
  const look = async () => {
    const colors = []
    for (const viewId of VIEW_IDS) {
      colors.push({
        top: await colorAtCell(page, viewId, [0, ROW], 1),
        beside: await colorAtCell(page, viewId, shadedSpot(viewId)),
      })
    }
    return colors
  }
  const after = await look()
  await page.keyboard.press('ControlOrMeta+z')
  const before = await look()
  await page.keyboard.press('ControlOrMeta+y')
  for (const [i, viewId] of VIEW_IDS.entries()) {
    expect([before[i]!.top, after[i]!.top].map(isPlatform), viewId).toEqual([false, true])
    expect(isPlatform(after[i]!.beside), viewId).toBe(false)
    expect(lightness(after[i]!.beside), viewId).toBeLessThan(0.85 * lightness(before[i]!.beside))
  }

  const level = await exportLevelJson(editor, 'level.json')
  const inRow = (grid: number[]) => [19, 0].map((x) => grid[ROW * 20 + x])
  expect(level).toMatchObject({ width: 20, height: 139, wrap: true, mode: 'platform' })
  expect(level.walls.filter(Boolean)).toHaveLength(152 + 2)
  expect([inRow(level.walls), inRow(level.shadows)]).toEqual([
    [1, 1],
    [1, 3],
  ])

  const row: string = JSON.parse(ORIGINAL).map[ROW]
  const at = ORIGINAL.lastIndexOf(`"${row}"`) + 1
  expect(await exportAs(editor, 'Tower JSON', 'tower.json')).toBe(
    `${ORIGINAL.slice(0, at)}X${row.slice(1, 19)}X${ORIGINAL.slice(at + 20)}`,
  )
  expect(await editor.read('demo.json')).toBe(ORIGINAL)
})
