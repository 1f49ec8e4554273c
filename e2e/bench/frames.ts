import type { Page } from '@playwright/test'
import { VIEW_IDS, type ViewId } from '../../shared/views/viewId'
import { atRest, cameraOf, withEditor } from './benchEditor'
import { perform, zoomTo, type Action } from './gestures'
import { benchMap } from './maps'
import { median, quantile, report, rounded } from './report'

const FRAMES = 60
const ZOOMS = [4, 1, 0.4, 0.15, 0.05]

async function showView(page: Page, viewId: ViewId) {
  await page.keyboard.press(String(VIEW_IDS.indexOf(viewId) + 1))
  await atRest(page)
}

async function reportFrames(page: Page, label: string, viewId: ViewId, actions: Action[], zooms: number[]) {
  const idle = median((await perform(page, viewId, 'idle', FRAMES)).gaps)
  const onTime = (gaps: number[]) => (100 * gaps.filter((gap) => gap <= 1.25 * idle).length) / gaps.length
  const runs: { action: Action; zoom: number; gaps: number[] }[] = []
  await page.keyboard.press('ControlOrMeta+/')
  await atRest(page)
  for (const zoom of [(await cameraOf(page, viewId)).zoom, ...zooms.toReversed()]) {
    await zoomTo(page, viewId, zoom)
    for (const action of actions)
      runs.push({ action, zoom, ...(await perform(page, viewId, action, FRAMES)) })
  }
  for (const action of actions) {
    const own = runs.filter((run) => run.action === action)
    const gaps = own.flatMap((run) => run.gaps)
    const byZoom = own.map((run) => `${rounded(100 * run.zoom)}%: ${Math.round(onTime(run.gaps))}`).join(', ')
    report(
      `${label}, ${viewId}, ${action}: frames on time`,
      onTime(gaps),
      '%',
      `p95 ${rounded(quantile(gaps, 0.95))} ms, idle ${rounded(idle)} ms; at zoom ${byZoom}`,
      { atLeast: 95 },
    )
  }
}

export async function benchFrames(folder: string) {
  await withEditor(folder, benchMap(folder, 4096), async (page) => {
    for (const viewId of VIEW_IDS) {
      await showView(page, viewId)
      await reportFrames(
        page,
        '4096²',
        viewId,
        viewId === 'tower' ? ['pan', 'zoom', 'paint', 'spin'] : ['pan', 'zoom', 'paint'],
        ZOOMS,
      )
    }
  })
}

export async function benchCollection(folder: string) {
  await withEditor(folder, benchMap(folder, 1024, { collection: true }), async (page) => {
    await reportFrames(page, '1024² of 100 px images', 'square', ['paint'], [1, 0.25, 0.05])
  })
}

/** The median cost of a stroke's events in each view and with four panes. The brush is the auto-tiled wall. */
function strokeCosts(folder: string, size: number) {
  return withEditor(folder, benchMap(folder, size), async (page) => {
    const costs = new Map<string, number>()
    const measure = async (name: string, viewId: ViewId) => {
      const strokes = []
      for (let stroke = 0; stroke < 12; stroke++) {
        strokes.push((await perform(page, viewId, 'scribble', 14)).costs)
        await page.keyboard.press('ControlOrMeta+z')
      }
      costs.set(name, median(strokes.slice(4).flat()))
    }
    // A level's first edit starts its one copy into the recovery store, which isn't part of a stroke's cost.
    await perform(page, 'square', 'paint', 2)
    await page.waitForTimeout(10_000)
    for (const viewId of VIEW_IDS) {
      await showView(page, viewId)
      await zoomTo(page, viewId, 1)
      await measure(viewId, viewId)
    }
    await page.keyboard.press('7')
    await atRest(page)
    await measure('four panes', 'square')
    return costs
  })
}

export async function benchLatency(folder: string) {
  const [small, large] = [await strokeCosts(folder, 64), await strokeCosts(folder, 4096)]
  for (const [name, cost] of large) {
    report(
      `Pointer to frame, ${name}: 4096² over 64²`,
      cost / small.get(name)!,
      '×',
      `${rounded(cost)} against ${rounded(small.get(name)!)} ms`,
      { atMost: 1.25 },
    )
  }
}
