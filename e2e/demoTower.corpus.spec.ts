import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { VIEW_IDS, type ViewId } from '../shared/views/viewId'
import { colorAtCell, dragCells, paneArea, paneGeometry } from './support/cells'
import { expect, test } from './support/editor'
import { exportAs, exportLevelJson } from './support/exports'

const ORIGINAL = readFileSync('../shared/corpus/tower/demo.json', 'utf8')
const ROW = 137

const lightness = ([red, green, blue]: number[]) => red! + green! + blue!
/** The tower's bricks are brown, and its platforms a light grey. */
const isPlatform = ([red, , blue]: number[]) => blue! > Math.max(90, 0.85 * red!)

const isBrick = ([red, , blue]: number[]) => red! > 1.25 * blue!

/** The colours of 100 spots over the new platform's east end and the cells above and to the right of it. */
async function colorsNearEnd(page: Page, viewId: ViewId) {
  const { view, camera } = await paneGeometry(page, viewId)
  const spots = Array.from({ length: 100 }, (_, i) =>
    view.gridToScreen({ x: (i % 10) * 0.18, y: ROW - 1 + Math.floor(i / 10) * 0.18 }, camera, 0),
  )
  return paneArea(page, viewId).evaluate((area, points) => {
    const context = area.querySelector('canvas')!.getContext('2d')!
    return points.map(({ x, y }) => [...context.getImageData(x, y, 1, 1).data])
  }, spots)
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
        near: await colorsNearEnd(page, viewId),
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
    const shadedBricks = after[i]!.near.filter(
      (color, spot) => isBrick(color) && lightness(color) < 0.85 * lightness(before[i]!.near[spot]!),
    )
    expect(shadedBricks.length, viewId).toBeGreaterThan(3)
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
