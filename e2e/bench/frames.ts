import type { Page } from '@playwright/test'
import { VIEW_IDS, type ViewId } from '../../shared/views/viewId'
import { atRest, cameraOf, withEditor } from './benchEditor'
import { perform, zoomTo, type Action } from './gestures'
import { benchMap, hillyMap } from './maps'
import { median, quantile, report, rounded } from './report'
import { scriptClock } from './scriptClock'

const FRAMES = 60
export const ZOOMS = [4, 1, 0.4, 0.15, 0.05]

export async function showView(page: Page, viewId: ViewId) {
  await page.keyboard.press(String(VIEW_IDS.indexOf(viewId) + 1))
  await atRest(page)
}

/** A level's first edit starts its one copy into the recovery store, which isn't part of a stroke's cost. */
export async function outlastFirstEdit(...pages: Page[]) {
  for (const page of pages) await perform(page, 'square', 'paint', 2)
  await pages[0].waitForTimeout(10_000)
}

export async function reportFrames(
  page: Page,
  label: string,
  viewId: ViewId,
  actions: Action[],
  zooms: number[],
) {
  const idle = median((await perform(page, viewId, 'idle', FRAMES)).gaps)
  const onTime = (gaps: number[]) => (100 * gaps.filter((gap) => gap <= 1.25 * idle).length) / gaps.length
  const runs: { action: Action; zoom: number; gaps: number[]; script: number }[] = []
  const scriptTime = await scriptClock(page)
  await page.keyboard.press('ControlOrMeta+/')
  await atRest(page)
  for (const zoom of [(await cameraOf(page, viewId)).zoom, ...zooms.toReversed()]) {
    await zoomTo(page, viewId, zoom)
    for (const action of actions) {
      const before = await scriptTime()
      const { gaps } = await perform(page, viewId, action, FRAMES)
      runs.push({ action, zoom, gaps, script: ((await scriptTime()) - before) / FRAMES })
    }
  }
  for (const action of actions) {
    const own = runs.filter((run) => run.action === action)
    const gaps = own.flatMap((run) => run.gaps)
    const byZoom = (figure: (run: (typeof own)[number]) => number) =>
      own.map((run) => `${rounded(100 * run.zoom)}%: ${rounded(figure(run))}`).join(', ')
    report(
      `${label}, ${viewId}, ${action}: frames on time`,
      onTime(gaps),
      '%',
      `p95 ${rounded(quantile(gaps, 0.95))} ms, idle ${rounded(idle)} ms; at zoom ${byZoom((run) => onTime(run.gaps))}`,
      { atLeast: 95 },
    )
    const worst = Math.min(...own.map((run) => onTime(run.gaps)))
    const detail = `CPU ms of script a frame at zoom ${byZoom((run) => run.script)}`
    report('  at its worst zoom', worst, '%', detail, { atLeast: 95 })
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

export async function benchSculpt(folder: string) {
  await withEditor(folder, hillyMap(folder, 1024), async (page) => {
    await page.keyboard.press('u')
    for (const viewId of VIEW_IDS) {
      await showView(page, viewId)
      await reportFrames(page, 'Sculpting a hilly 1024²', viewId, ['paint'], ZOOMS)
    }
  })
}

export async function benchCollection(folder: string) {
  await withEditor(folder, benchMap(folder, 1024, { collection: true }), async (page) => {
    await reportFrames(page, '1024² of 100 px images', 'square', ['paint'], [1, 0.25, 0.05])
  })
}

const [WARM_UP_STROKES, STROKES] = [4, 30]

/** The two editors take turns at the same strokes, so that a drift in the machine's speed falls on both. */
export async function reportLatency(
  name: string,
  viewId: ViewId,
  pages: [small: Page, large: Page],
  side = 4096,
) {
  const costs = pages.map((): number[] => [])
  for (let stroke = -WARM_UP_STROKES; stroke < STROKES; stroke++) {
    for (const [i, page] of pages.entries()) {
      const frames = await perform(page, viewId, 'scribble', 14, stroke)
      if (stroke >= 0) costs[i].push(...frames.costs)
      await page.keyboard.press('ControlOrMeta+z')
      await atRest(page)
    }
  }
  const [small, large] = costs.map(median)
  const detail = `${rounded(large)} against ${rounded(small)} ms`
  report(`Pointer to frame, ${name}: ${side}² over 64²`, large / small, '×', detail, { atMost: 1.25 })
}

/** The median cost of a stroke's events in each view and with four panes. The brush is the auto-tiled wall. */
async function compareLatencies(pages: [small: Page, large: Page]) {
  await outlastFirstEdit(...pages)
  for (const viewId of VIEW_IDS) {
    for (const page of pages) {
      await showView(page, viewId)
      await zoomTo(page, viewId, 1)
    }
    await reportLatency(viewId, viewId, pages)
  }
  for (const page of pages) {
    await page.keyboard.press('7')
    await atRest(page)
  }
  await reportLatency('four panes', 'square', pages)
}

export function benchLatency(folder: string) {
  return withEditor(folder, benchMap(folder, 64), (small) =>
    withEditor(folder, benchMap(folder, 4096), (large) => compareLatencies([small, large])),
  )
}
