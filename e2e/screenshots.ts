/** `npm run screenshots` retakes the pictures in docs/images from the running editor. */

import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, type Page } from '@playwright/test'
import { findBrowser } from '../scripts/findBrowser.js'
import { VIEW_IDS } from '../shared/views/viewId'
import { cellOnPage, settled } from './support/cells'
import { PROJECT_FOLDER, startBrowserShell } from './support/startBrowserShell'

const SCENES: Record<string, (page: Page) => Promise<void>> = {
  async 'four-panes'(page) {
    await page.keyboard.press('7')
    for (const viewId of ['iso', 'hex'] as const) {
      const { x, y } = await cellOnPage(page, viewId, [13, 10])
      await page.mouse.move(x, y)
      await page.keyboard.down('Control')
      for (let step = 0; step < (viewId === 'hex' ? 4 : 2); step++) await page.mouse.wheel(0, -20)
      await page.keyboard.up('Control')
    }
    const { x, y } = await cellOnPage(page, 'square', [13, 11])
    await page.mouse.move(x, y)
    for (const viewId of VIEW_IDS) await settled(page, viewId)
  },
}

const folder = mkdtempSync(join(tmpdir(), 'belfry-pictures-'))
const browser = await chromium.launch({ executablePath: findBrowser() })
try {
  for (const [name, arrange] of Object.entries(SCENES)) {
    const shell = await startBrowserShell(folder, join(folder, name), [])
    try {
      const page = await browser.newPage({ viewport: { width: 1600, height: 960 }, colorScheme: 'dark' })
      await page.goto(shell.url)
      await settled(page, 'square')
      await arrange(page)
      await page.screenshot({ path: join(PROJECT_FOLDER, 'docs/images', `${name}.png`) })
      await page.close()
    } finally {
      await shell.stop()
    }
  }
} finally {
  await browser.close()
  rmSync(folder, { recursive: true, force: true })
}
