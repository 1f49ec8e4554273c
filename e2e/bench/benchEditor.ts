import { mkdtempSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { chromium, type BrowserContextOptions, type Page } from '@playwright/test'
import { findBrowser } from '../../scripts/findBrowser.js'
import type { ViewId } from '../../shared/views/viewId'
import { paneArea } from '../support/cells'
import { startBrowserShell } from '../support/startBrowserShell'

/** Its auto-tiling and shadows make it a dearer brush than a map's own tiles. */
async function takeJoinedWall(page: Page) {
  await page.getByRole('combobox', { name: 'Tileset' }).click()
  await page.getByRole('option', { name: 'Built-in' }).click()
  await page.getByRole('button', { name: 'Wall', exact: true }).click()
}

/** Runs `work` on the editor with no GPU, opened on `file` if there is one. */
export async function withEditor<T>(
  folder: string,
  file: string | null,
  work: (page: Page) => Promise<T>,
  takeBrush = takeJoinedWall,
  display: BrowserContextOptions = { viewport: { width: 1280, height: 800 } },
) {
  const shell = await startBrowserShell(
    file ? dirname(file) : folder,
    mkdtempSync(join(folder, 'data-')),
    file ? [file] : [],
  )
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--disable-gpu'] })
  try {
    const page = await browser.newPage(display)
    page.setDefaultTimeout(120_000)
    page.on('pageerror', (error) => console.error(error))
    // tsx wraps named functions in a helper that the page lacks.
    await page.addInitScript('globalThis.__name = (value) => value')
    await page.goto(shell.url)
    if (file) await takeBrush(page)
    await atRest(page)
    return await work(page)
  } finally {
    await browser.close()
    await shell.stop()
  }
}

/** Waits until every pane shows its whole picture and no long work is under way. */
export async function atRest(page: Page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
  await page.waitForFunction(
    () =>
      document.querySelector('[aria-busy=false][role=application]') &&
      !document.querySelector('[aria-busy=true], progress'),
  )
}

export async function cameraOf(page: Page, viewId: ViewId) {
  return JSON.parse((await paneArea(page, viewId).getAttribute('data-geometry'))!).camera
}

/** Starts to note the gaps between frames. The result stops, and gives the longest and whether progress showed. */
export async function watchStalls(page: Page) {
  const watch = await page.evaluateHandle(() => {
    const state = { longest: 0, progress: false, running: true }
    let last = performance.now()
    const tick = () => {
      const now = performance.now()
      state.longest = Math.max(state.longest, now - last)
      state.progress ||= document.querySelector('progress') !== null
      last = now
      if (state.running) requestAnimationFrame(tick)
    }
    requestAnimationFrame(tick)
    return state
  })
  return () => watch.evaluate((state) => Object.assign(state, { running: false }))
}

/** In MB after a collection: the page's objects and typed arrays, and all of its process, workers included. */
export async function memoryOf(page: Page) {
  const session = await page.context().newCDPSession(page)
  await session.send('HeapProfiler.collectGarbage')
  await page.waitForTimeout(500)
  await session.send('HeapProfiler.collectGarbage')
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage')
  const { processInfo } = await (
    await page.context().browser()!.newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo')
  const resident = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => Number(/RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))![1]) / 1024)
  return { page: (usedSize + backingStorageSize) / 2 ** 20, process: Math.max(...resident) }
}
