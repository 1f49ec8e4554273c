import type { Page } from '@playwright/test'
import type { ViewId } from '../../shared/views/viewId'
import { cellOnPage, dragCells, type CellAt } from './cells'
import { expect } from './editor'

export const groundUnderPointer = (page: Page) => page.getByLabel('Ground under the pointer')

/** Takes the Sculpt tool, with the options that are named and the numbers that are given. */
export async function takeHeightTool(page: Page, options: string[], numbers: Record<string, number> = {}) {
  await page.getByRole('toolbar', { name: 'Tool rail' }).getByRole('button', { name: 'Sculpt' }).click()
  const bar = page.getByRole('region', { name: 'Tool options' })
  for (const name of options) await bar.getByRole('radio', { name, exact: true }).click()
  for (const [name, value] of Object.entries(numbers)) {
    await bar.getByRole('spinbutton', { name }).fill(String(value))
    await page.keyboard.press('Enter')
  }
}

export async function setHeights(page: Page, viewId: ViewId, height: number, ...corners: CellAt[]) {
  await takeHeightTool(page, ['Set a height', 'In a rectangle'], { Height: height })
  await dragCells(page, viewId, corners)
}

/** As a person would: moves up the screen from where the cell would lie if flat, until the status bar names it. */
export async function pointAtRaised(page: Page, viewId: ViewId, cell: CellAt) {
  const { x, y } = await cellOnPage(page, viewId, cell)
  const readout = page.getByLabel('Cell', { exact: true })
  for (let lift = 0; lift < 200; lift += 5) {
    await page.mouse.move(x, y - lift)
    if ((await readout.textContent()) === cell.join(', ')) break
  }
  await expect(readout).toHaveText(cell.join(', '))
}

export async function clickRaised(page: Page, viewId: ViewId, cell: CellAt) {
  await pointAtRaised(page, viewId, cell)
  await page.mouse.down()
  await page.mouse.up()
}
