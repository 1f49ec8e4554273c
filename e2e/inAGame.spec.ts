import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { createView } from '../shared/game/index'
import { CLI, PROJECT_FOLDER } from './support/startBrowserShell'

const MAP = ['########', '#@.o.T.#', '#..#...#', '#.~~..>#', '########', ''].join('\n')
const PACKAGE = '/node_modules/belfry/'

const snippet = readFileSync(join(PROJECT_FOLDER, 'e2e/fixtures/ownDrawing.html'), 'utf8')

for (const id of ['square', 'iso', 'hex', 'tower'] as const) {
  test(`a page draws and picks an exported level with createView: ${id}`, async ({ page }, info) => {
    const game = info.outputPath('game')
    mkdirSync(game, { recursive: true })
    writeFileSync(join(game, 'index.html'), snippet)
    writeFileSync(join(game, 'cellar.txt'), MAP)
    execFileSync(process.execPath, [CLI, 'export', 'cellar.txt', 'level.json'], { cwd: game })
    await page.route('**', (route) => {
      const { pathname } = new URL(route.request().url())
      const inPackage = pathname.startsWith(PACKAGE)
      return route.fulfill({
        path: inPackage ? join(PROJECT_FOLDER, pathname.slice(PACKAGE.length)) : join(game, pathname),
      })
    })
    await page.goto(`http://127.0.0.1/index.html?view=${id}`)

    const view = createView(id, JSON.parse(readFileSync(join(game, 'level.json'), 'utf8')))
    const camera = view.fit({ width: 960, height: 600 })
    const canvas = page.locator('canvas')
    const alphaAt = (point: { x: number; y: number }) =>
      canvas.evaluate(
        (element: HTMLCanvasElement, { x, y }) => element.getContext('2d')!.getImageData(x, y, 1, 1).data[3],
        point,
      )
    for (const [position, text, alpha] of [
      [view.gridToScreen({ x: 0.5, y: 0.5 }, camera, 1), 'Wall at 0, 0', 255],
      [view.gridToScreen({ x: 1.5, y: 2.5 }, camera), 'Ground at 1, 2', 255],
      [{ x: 2, y: 2 }, 'Nothing', 0],
    ] as const) {
      await expect.poll(() => alphaAt(position)).toBe(alpha)
      await canvas.hover({ position })
      await expect(page.locator('#picked')).toHaveText(text)
    }
  })
}
