import { expect, type Page } from '@playwright/test'
import { writeAs } from '../../shared/formats/testing/memoryHost'
import { createLevel } from '../../shared/level/createLevel'
import { pixelSizeOf } from '../../shared/project/createProject'

export const PROJECT = 'game.belfry-project'

export async function projectText(
  entries: readonly object[],
  template = createLevel({ width: 10, height: 8 }),
) {
  const {
    format: _format,
    version: _version,
    ...stored
  } = JSON.parse((await writeAs(template, 'belfry')).text)
  return JSON.stringify({
    format: 'belfry-project',
    version: 1,
    name: 'Game',
    levels: entries,
    template: stored,
  })
}

/** The files of a project. Each level's name is its id too, and its place is in cells. */
export async function projectFiles(
  levels: Record<string, { level; x?: number; y?: number; depth?: number }>,
) {
  const files: Record<string, string> = {}
  const entries = []
  for (const [id, { level, x = 0, y = 0, depth = 0 }] of Object.entries(levels)) {
    const file = `${id}.belfry`
    files[file] = (await writeAs({ ...level, name: id }, 'belfry')).text
    entries.push({
      id,
      name: id,
      file,
      x: x * level.tileWidth,
      y: y * level.tileHeight,
      depth,
      ...pixelSizeOf(level),
    })
  }
  return { ...files, [PROJECT]: await projectText(entries) }
}

export const worldArea = (page: Page) => page.getByRole('application', { name: 'World view' })

async function worldSettled(page: Page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
  await expect(worldArea(page)).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 })
}

/** A place in the world, in its pixels, on the page. */
export async function placeOnPage(page: Page, x: number, y: number, depth = 0) {
  await worldSettled(page)
  const { camera, storeys } = JSON.parse((await worldArea(page).getAttribute('data-geometry'))!)
  const { shift } = storeys.find((storey) => storey.depth === depth)
  const box = (await worldArea(page).boundingBox())!
  return {
    x: box.x + (x - camera.x) * camera.zoom + camera.width / 2,
    y: box.y + (y + shift - camera.y) * camera.zoom + camera.height / 2,
  }
}

export async function dragInWorld(page: Page, from: [number, number], to: [number, number]) {
  const [start, end] = [await placeOnPage(page, ...from), await placeOnPage(page, ...to)]
  await page.mouse.move(start.x, start.y)
  await page.mouse.down()
  await page.mouse.move(end.x, end.y, { steps: 3 })
  await page.mouse.up()
}
