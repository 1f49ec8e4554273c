import { basename } from 'node:path'
import type { Page } from '@playwright/test'
import { dragCells } from '../support/cells'
import { runByPalette } from '../support/frame'
import { atRest, watchStalls, withEditor } from './benchEditor'
import { benchMap } from './maps'
import { loadOnly, race } from './processes'
import { median, report, rounded } from './report'

async function reportStall(page: Page, name: string, work: () => Promise<unknown>) {
  const stop = await watchStalls(page)
  await work()
  // Progress shows only once work has gone on for a while.
  await page.waitForTimeout(500)
  await atRest(page)
  const { longest, progress } = await stop()
  report(`${name}: longest stall`, longest, ' ms', progress ? 'with progress and Cancel' : '', {
    atMost: 100,
  })
}

export async function benchOpen(folder: string) {
  const map = benchMap(folder, 4096)
  const [load] = race(3, loadOnly(map))
  const runs = []
  for (let run = 0; run < 3; run++) {
    await withEditor(folder, null, async (page) => {
      await page.keyboard.press('ControlOrMeta+o')
      await page.getByRole('textbox', { name: 'File name' }).fill(map)
      const stop = await watchStalls(page)
      const start = performance.now()
      await page.keyboard.press('Enter')
      await page.waitForFunction(() => document.querySelector('[data-geometry*="4096"]'))
      const first = performance.now() - start
      await atRest(page)
      runs.push({ first, whole: performance.now() - start, stall: (await stop()).longest })
    })
  }
  const [first, whole, stall] = ['first', 'whole', 'stall'].map((key) => median(runs.map((run) => run[key])))
  report(
    `Open ${basename(map)}: first picture over load time`,
    first / load.ms,
    '×',
    `${rounded(first)} against ${rounded(load.ms)} ms; whole level drawn at ${rounded(whole)} ms`,
    { atMost: 2 },
  )
  report(`Open ${basename(map)}: longest stall`, stall, ' ms', '', { atMost: 100 })
}

export async function benchHugeEdits(folder: string) {
  await withEditor(folder, benchMap(folder, 4096), async (page) => {
    const { keyboard } = page
    const newStep = async (work: () => Promise<unknown>, label: RegExp) => {
      await work()
      await page.getByRole('option', { name: label, selected: true }).waitFor()
    }
    await page.getByRole('tab', { name: 'History' }).click()
    await keyboard.press('r')
    await dragCells(page, 'square', [
      [500, 500],
      [1500, 1500],
    ])
    await reportStall(page, 'Move a 1000² selection', () =>
      newStep(
        () =>
          dragCells(page, 'square', [
            [1000, 1000],
            [1200, 1400],
            [2003, 2001],
          ]),
        /Move/,
      ),
    )
    await runByPalette(page, 'Select none')
    await runByPalette(page, 'New tile layer')
    await keyboard.press('Escape')
    await keyboard.press('f')
    await reportStall(page, 'Fill all of 4096² with the joined wall', () =>
      newStep(() => dragCells(page, 'square', [[2000, 2000]]), /Fill/),
    )
    await reportStall(page, 'Undo the fill', () => keyboard.press('ControlOrMeta+z'))
    await runByPalette(page, 'Resize')
    await page.getByRole('radio', { name: 'Bottom right' }).click()
    for (const side of ['Width', 'Height'])
      await page.getByRole('dialog').getByLabel(side, { exact: true }).fill('4111')
    await reportStall(page, 'Resize 4096² by 15 cells', () =>
      newStep(() => keyboard.press('Enter'), /Resize/),
    )
  })
}
