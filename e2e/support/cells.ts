import { expect, type Page } from '@playwright/test'
import { createView } from '../../shared/views/createView'
import { VIEW_IDS, VIEWS, type ViewId } from '../../shared/views/viewId'

export type CellAt = readonly [x: number, y: number]

export function paneArea(page: Page, viewId: ViewId) {
  return page.getByRole('application', { name: `${VIEWS[viewId].title} view`, exact: true })
}

/** Waits until a pane shows everything that has happened so far. */
export async function settled(page: Page, viewId: ViewId) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
  await expect(paneArea(page, viewId)).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 })
}

export async function switchView(page: Page, viewId: ViewId) {
  await page.keyboard.press(String(VIEW_IDS.indexOf(viewId) + 1))
  await settled(page, viewId)
}

export async function paneGeometry(page: Page, viewId: ViewId) {
  await settled(page, viewId)
  const area = paneArea(page, viewId)
  const { shape, camera, turn } = JSON.parse((await area.getAttribute('data-geometry'))!)
  return { view: createView(viewId, shape, turn), camera, box: (await area.boundingBox())! }
}

/** A cell's centre on the page. Fractions move within the cell; elevation 1 is the top of a wall. */
export async function cellOnPage(page: Page, viewId: ViewId, [x, y]: CellAt, elevation = 0) {
  const { view, camera, box } = await paneGeometry(page, viewId)
  const point = view.gridToScreen({ x: x + 0.5, y: y + 0.5 }, camera, elevation)
  return { x: box.x + point.x, y: box.y + point.y }
}

interface DragOptions {
  readonly button?: 'left' | 'right'
  readonly elevation?: number
  /** Leaves the button down. */
  readonly hold?: boolean
}

/** Presses at the first cell, jumps to each of the others in one move, and releases. One cell is a click. */
export async function dragCells(
  page: Page,
  viewId: ViewId,
  cells: CellAt[],
  { button, elevation, hold }: DragOptions = {},
) {
  const points = []
  for (const cell of cells) points.push(await cellOnPage(page, viewId, cell, elevation))
  await page.mouse.move(points[0]!.x, points[0]!.y)
  await page.mouse.down({ button })
  for (const { x, y } of points.slice(1)) await page.mouse.move(x, y)
  if (!hold) await page.mouse.up({ button })
}

/** The red, green and blue of the pane's picture at a cell's centre, without the cursor and other overlays. */
export async function colorAtCell(page: Page, viewId: ViewId, cell: CellAt, elevation = 0) {
  const point = await cellOnPage(page, viewId, cell, elevation)
  return paneArea(page, viewId).evaluate((area, { x, y }) => {
    const { left, top } = area.getBoundingClientRect()
    const context = area.querySelector('canvas')!.getContext('2d')!
    return Array.from(
      context
        .getImageData((x - left) * devicePixelRatio, (y - top) * devicePixelRatio, 1, 1)
        .data.subarray(0, 3),
    )
  }, point)
}

/** Whether the cursor, a selection or another overlay covers a cell's centre. */
export async function isOverlaid(page: Page, viewId: ViewId, cell: CellAt, elevation = 0) {
  const point = await cellOnPage(page, viewId, cell, elevation)
  return paneArea(page, viewId).evaluate((area, { x, y }) => {
    const { left, top } = area.getBoundingClientRect()
    const overlay = area.querySelectorAll('canvas')[1]!.getContext('2d')!
    return overlay.getImageData(x - left, y - top, 1, 1).data[3]! > 0
  }, point)
}
