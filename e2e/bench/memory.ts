import type { Page } from '@playwright/test'
import { paneArea } from '../support/cells'
import { atRest, memoryOf, withEditor } from './benchEditor'
import { perform, zoomTo } from './gestures'
import { benchMap } from './maps'
import { report, rounded } from './report'

const SIZE = 4096
const LOOP_MINUTES = 10

/** Strokes of about five cells, scattered over the pane. */
async function smallStrokes(page: Page, count: number) {
  await page.mouse.move(400, 400)
  await paneArea(page, 'square').evaluate(async (area, strokes) => {
    const box = area.getBoundingClientRect()
    const send = (type: string, x: number, y: number) =>
      area.dispatchEvent(
        new PointerEvent(type, {
          bubbles: true,
          cancelable: true,
          isPrimary: true,
          pointerId: 1,
          clientX: x,
          clientY: y,
        }),
      )
    for (let stroke = 0; stroke < strokes; stroke++) {
      const [x, y] = [
        box.x + 10 + ((stroke * 89) % (box.width - 60)),
        box.y + 10 + ((stroke * 53) % (box.height - 20)),
      ]
      send('pointerdown', x, y)
      send('pointermove', x + 32, y)
      send('pointerup', x + 32, y)
      await new Promise(requestAnimationFrame)
    }
  }, count)
  await atRest(page)
}

export async function benchMemory(folder: string) {
  const small = await withEditor(folder, benchMap(folder, 64), memoryOf)
  await withEditor(folder, benchMap(folder, SIZE), async (page) => {
    // The check's worker holds most once it has a verdict.
    await page.getByRole('button', { name: 'Checking the level' }).waitFor({ state: 'detached' })
    await page.waitForTimeout(5000)
    const open = await memoryOf(page)
    const perCell = (part: 'page' | 'process') => ((open[part] - small[part]) * 2 ** 20) / (3 * SIZE * SIZE)
    report(
      'Bytes a cell a layer, page',
      perCell('page'),
      '',
      `${rounded(open.page)} against ${rounded(small.page)} MB at 64²`,
      { atMost: 8 },
    )
    report(
      'Bytes a cell a layer, with workers',
      perCell('process'),
      '',
      `${rounded(open.process)} against ${rounded(small.process)} MB at 64²`,
      { atMost: 8 },
    )
    await zoomTo(page, 'square', 0.25)
    await smallStrokes(page, 1)
    const before = await memoryOf(page)
    await smallStrokes(page, 1000)
    report('History of 1,000 small strokes', (await memoryOf(page)).page - before.page, ' MB', '', {
      atMost: 20,
    })
  })
}

/** Each stroke is undone, so that history, which rightly grows, hides no leak. */
export async function benchEndurance(folder: string) {
  await withEditor(folder, benchMap(folder, SIZE), async (page) => {
    await zoomTo(page, 'square', 0.5)
    const samples = []
    for (let minute = 0; minute < LOOP_MINUTES; minute++) {
      for (const end = performance.now() + 60_000; performance.now() < end;) {
        await perform(page, 'square', 'paint', 40)
        await page.keyboard.press('ControlOrMeta+z')
        await perform(page, 'square', 'pan', 20)
      }
      samples.push(await memoryOf(page))
    }
    for (const part of ['page', 'process']) {
      const detail = `MB each minute: ${samples.map((sample) => Math.round(sample[part])).join(' ')}`
      report(
        `Paint loop, ${part}: last minute over first`,
        samples.at(-1)[part] / samples[0][part],
        '×',
        detail,
        { atMost: 1.05 },
      )
    }
  })
}
