/**
 * `npm run screenshots` retakes the pictures in docs/images from the running editor. Names after `--` retake
 * only those. A scene that builds a level follows its guide's steps, and fails when they no longer work.
 */

import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { chromium, type Locator, type Page } from '@playwright/test'
import { findBrowser } from '../scripts/findBrowser.js'
import { VIEW_IDS, type ViewId } from '../shared/views/viewId'
import { cellOnPage, dragCells, paneArea, settled, type CellAt } from './support/cells'
import { inBrowser, type Editor } from './support/editor'
import { CLI, PROJECT_FOLDER } from './support/startBrowserShell'
import { placeOnPage, worldArea } from './support/world'

const IMAGES = join(PROJECT_FOLDER, 'docs/images')
const WINDOW = { width: 1100, height: 660 }
const WITHOUT_CLUTTER = '[aria-label="Moving things"], [aria-label="Notifications"] { display: none }'
const TURNING_TOWER = 'turning-tower'
const TOWER_SAMPLE = { id: 'spire', title: 'Sea spire' }

type Stage = Pick<Editor, 'page' | 'menu' | 'chooseFile' | 'root'>

/** Arranges the editor, and gives the parts that the picture spans. The first sets its top. */
type Scene = (stage: Stage) => Promise<Locator[]>

const belfry = (cwd: string, ...args: string[]) => execFileSync(process.execPath, [CLI, ...args], { cwd })
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true })
const sidebar = (page: Page) => page.getByRole('complementary', { name: 'Sidebar' })
const toolOptions = (page: Page) => page.getByRole('region', { name: 'Tool options' })

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key)
}

async function newLevel({ page, menu }: Stage, kind: string, name: string) {
  await menu('File', 'New level')
  await radio(page, kind).click()
  await page.getByRole('textbox', { name: 'Name' }).fill(name)
  await button(page, 'Create').click()
  await page.getByRole('tab', { name, selected: true }).waitFor()
}

async function openSample({ page, menu }: Stage, title: string) {
  await menu('Help', 'Welcome screen')
  const welcome = page.getByRole('region', { name: 'Welcome' })
  await welcome.getByRole('button', { name: new RegExp(`^${title}`) }).click()
  await welcome.waitFor({ state: 'hidden' })
}

/** Opens the dungeon as a Tiled map whose art Belfry doesn't know, with classes in place of its roles. */
async function openTiledMap({ page, root, chooseFile }: Stage) {
  belfry(root, 'sample', 'dungeon')
  belfry(root, 'export', 'dungeon.belfry', 'map.tmx')
  const map = readFileSync(join(root, 'map.tmx'), 'utf8')
    .replaceAll(
      /(<tile id="\d+")(>\s*<properties>\s*<property name="belfry:role" value="(\w+)")/g,
      '$1 type="$3"$2',
    )
    .replaceAll(/^.*"belfry:.*\n/gm, '')
    .replace('name="belfry"', 'name="dungeon"')
  writeFileSync(join(root, 'map.tmx'), map)
  await chooseFile('map.tmx', () => press(page, 'Control+o'))
  await page.getByRole('tab', { name: 'map.tmx', selected: true }).waitFor()
}

/** Each stroke is `[x, y]` for a click, or `[x, y, x, y]` for a drag. */
async function draw(page: Page, viewId: ViewId, ...strokes: number[][]) {
  for (const [x, y, ...end] of strokes)
    await dragCells(page, viewId, [[x, y], ...(end.length > 0 ? [end] : [])] as CellAt[])
}

async function paint(page: Page, viewId: ViewId, strokesByTile: Record<string, number[][]>) {
  for (const [tile, strokes] of Object.entries(strokesByTile)) {
    await button(page, tile).click()
    await draw(page, viewId, ...strokes)
  }
}

async function zoomAt(page: Page, viewId: ViewId, cell: CellAt, steps: number) {
  const { x, y } = await cellOnPage(page, viewId, cell)
  await page.mouse.move(x, y)
  await zoomIn(page, steps)
}

async function zoomIn(page: Page, steps: number) {
  await page.keyboard.down('Control')
  for (let step = 0; step < steps; step++) await page.mouse.wheel(0, -20)
  await page.keyboard.up('Control')
}

/** Shows the Problems panel, with all the room that the sidebar can give it. */
async function showProblems(page: Page, verdict: string) {
  await button(page, verdict).click()
  for (const panel of ['tiles', 'layers']) {
    const line = (await page.getByRole('separator', { name: `Resize the ${panel} panel` }).boundingBox())!
    await page.mouse.move(line.x + line.width / 2, line.y)
    await page.mouse.down()
    await page.mouse.move(WINDOW.width - 100, 0, { steps: 2 })
    await page.mouse.up()
  }
}

const SCENES: Record<string, Scene> = {
  async 'first-level'(stage) {
    const { page } = stage
    await newLevel(stage, 'Tower', 'Spire')
    await paint(page, 'tower', { Wall: [[1, 42, 3, 42]], Coin: [[1, 41]], Exit: [[2, 41]] })
    await press(page, '5')
    await showProblems(page, '2 problems')
    await button(page, 'Mend: Unreachable exit at 2, 41').click()
    await page.getByRole('group', { name: 'Mends' }).and(page.locator('[aria-busy=false]')).waitFor()
    return [paneArea(page, 'tower'), sidebar(page)]
  },

  async 'four-panes'({ page }) {
    await press(page, '7')
    await zoomAt(page, 'iso', [13, 10], 2)
    await zoomAt(page, 'hex', [13, 10], 2)
    return VIEW_IDS.map((viewId) => paneArea(page, viewId))
  },

  async room(stage) {
    const { page } = stage
    await newLevel(stage, 'Room', 'Hall')
    await press(page, '5', 'Control+/')
    for (const tile of ['Brick', 'Planks']) await button(page, tile).click()
    await press(page, 'm')
    await draw(page, 'square', [14, 2, 21, 8])
    await press(page, 'b')
    await draw(page, 'square', [17, 8])
    await press(page, 'Shift+P')
    await paint(page, 'square', { Water: [[4, 3, 10, 8]] })
    await press(page, 'b')
    await paint(page, 'square', {
      Barrel: [[15, 3, 16, 3]],
      Coin: [[6, 12, 10, 12]],
      Exit: [[19, 4]],
    })
    await button(page, 'No problems').waitFor()
    return [paneArea(page, 'square')]
  },

  async tower(stage) {
    const { page } = stage
    await openSample(stage, TOWER_SAMPLE.title)
    await press(page, '5')
    await settled(page, 'tower')
    await paneArea(page, 'tower').hover()
    await page.mouse.wheel(0, -5000)
    await settled(page, 'tower')
    await page.mouse.wheel(0, 520)
    await button(page, 'Tower settings').click()
    return [page.getByRole('dialog'), paneArea(page, 'tower')]
  },

  async tactics(stage) {
    const { page } = stage
    await openSample(stage, 'Highlands')
    await page.setViewportSize({ ...WINDOW, height: 600 })
    await press(page, '5', 'u', 'Control+/')
    await settled(page, 'hex')
    return [toolOptions(page), paneArea(page, 'hex')]
  },

  async platformer(stage) {
    const { page } = stage
    await page.setViewportSize({ ...WINDOW, height: 560 })
    await newLevel(stage, 'Platformer', 'Cliffs')
    await stage.menu('Level', 'Level settings')
    await page.getByRole('textbox', { name: 'Background colour', exact: true }).fill('#a9d6ee')
    await button(page, 'Apply').click()
    await press(page, '5', 'Control+/', 'e')
    await draw(page, 'square', [7, 17, 10, 17])
    await paint(page, 'square', {
      Wall: [
        [24, 11, 28, 11],
        [33, 6, 37, 6],
      ],
      'One-way platform': [[19, 14, 21, 14]],
      Coin: [[19, 13, 21, 13]],
      Exit: [[36, 5]],
    })
    await button(page, 'Keys, doors and hazards').click()
    await paint(page, 'square', { Checkpoint: [[12, 16]], Spikes: [[15, 16, 16, 16]] })
    await button(page, '1 problem').waitFor()
    await paint(page, 'square', { 'Double jump': [[26, 10]] })
    await showProblems(page, 'No problems')
    await press(page, 'Shift+J')
    await button(page, /^Hardest jump/).waitFor()
    return [paneArea(page, 'square'), sidebar(page)]
  },

  async hero(stage) {
    await newLevel(stage, 'Platformer', 'Cliffs')
    await stage.menu('Level', 'Level settings')
    const section = stage.page.getByRole('heading', { name: 'Hero', exact: true }).locator('../..')
    // A margin for the picture, with nothing moved.
    await section.evaluate(({ style }) => Object.assign(style, { margin: '-12px', padding: '12px' }))
    return [section]
  },

  async puzzle(stage) {
    const { page } = stage
    await newLevel(stage, 'Room', 'Cells')
    await press(page, '5', 'Control+/')
    await paint(page, 'square', {
      Wall: [
        [8, 1, 8, 14],
        [16, 1, 16, 14],
      ],
      Exit: [[21, 7]],
    })
    await button(page, 'Keys, doors and hazards').click()
    await paint(page, 'square', {
      'Red door': [[8, 7]],
      'Red key': [[4, 3]],
      Gate: [[16, 7]],
      Switch: [[12, 3]],
    })
    await button(page, 'Link it').click()
    await draw(page, 'square', [16, 7])
    await button(page, 'Done').click()
    await button(page, 'No problems').waitFor()
    await paint(page, 'square', {
      Wall: [
        [9, 11, 15, 11],
        [19, 1, 19, 14],
      ],
      Lock: [
        [12, 11],
        [19, 7],
      ],
      Coin: [[12, 13]],
      'Small key': [[10, 5]],
    })
    await showProblems(page, '1 problem')
    return [paneArea(page, 'square'), sidebar(page)]
  },

  async world(stage) {
    const { page, menu } = stage
    const levels = page.getByRole('listbox', { name: 'Levels' })
    async function addLevel(name: string, ...keys: string[]) {
      await levels.getByRole('option', { name: 'Hall' }).click()
      await worldArea(page).press('n')
      await levels.getByRole('option', { name: 'Level', selected: true }).waitFor()
      await press(page, ...keys, 'F2')
      await page.keyboard.type(`${name}\n`)
      await open(name)
    }
    async function open(name: string) {
      await levels.getByRole('option', { name }).dblclick()
      await page.getByRole('tab', { name, selected: true }).waitFor()
      await press(page, '5', 'Control+/')
    }
    async function room(wall: string, floor: string) {
      for (const tile of [wall, floor]) await button(page, tile).click()
      await press(page, 'm')
      await draw(page, 'square', [0, 0, 23, 15])
      await press(page, 'b')
    }

    await newLevel(stage, 'Room', 'Hall')
    await press(page, 'Alt+ArrowLeft', 'Alt+w')
    await menu('File', 'Make a project')
    await addLevel('Garden')
    await room('Hedge', 'Grass')
    await draw(page, 'square', [0, 7, 0, 8])
    await paint(page, 'square', {
      Tree: [
        [6, 3],
        [15, 4],
        [19, 11],
        [9, 12],
      ],
      Well: [[12, 8]],
    })
    await press(page, '0')
    await addLevel('Attic', 'Shift+PageUp')
    await room('Timber', 'Planks')
    await button(page, 'Keys, doors and hazards').click()
    await paint(page, 'square', { Exit: [[19, 4]], Teleport: [[4, 11]] })
    await press(page, 'Escape', '0')
    await open('Hall')
    await paint(page, 'square', {
      Carpet: [
        [23, 7, 2, 7],
        [23, 8, 2, 8],
      ],
      Teleport: [[18, 4]],
    })
    await button(page, 'In another level…').click()
    await page.getByRole('option', { name: /Attic/ }).click()
    await button(page, 'No problems').waitFor()
    await page.getByRole('tab', { name: /^World/ }).click()
    await press(page, 'Control+/')
    const { x, y } = await placeOnPage(page, 768, 400)
    await page.mouse.move(x, y)
    await zoomIn(page, 2)
    return [worldArea(page)]
  },

  async 'make-playable'(stage) {
    await openTiledMap(stage)
    await stage.menu('Play', 'Make playable')
    await stage.page
      .getByLabel('Verdict')
      .filter({ hasText: /reach|problem/i })
      .waitFor()
    return [stage.page.getByRole('dialog')]
  },

  async rules(stage) {
    const { page, menu } = stage
    await openTiledMap(stage)
    await menu('Play', 'Make playable')
    await button(page, 'Apply').click()
    await menu('Layer', 'New rule layer')
    const dock = page.getByRole('region', { name: 'Rule editor' })
    await dock.getByRole('button', { name: 'Start from a sheet' }).click()
    await dock
      .getByRole('toolbar', { name: 'Terrains of the tileset' })
      .getByRole('button', { name: 'Brick' })
      .click()
    await dock.getByRole('button', { name: 'Add the rules' }).click()
    await dock.getByRole('treeitem', { name: /rule 6$/ }).click()
    await paneArea(page, 'square').press('5')
    await press(page, 'Control+/')
    return [dock, paneArea(page, 'square')]
  },
}

async function pictureOf(page: Page, parts: Locator[]): Promise<Buffer> {
  await page.mouse.move(0, 0)
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
  await page.waitForFunction(() => !document.querySelector('[role=application][aria-busy=true]'))
  const boxes = await Promise.all(parts.map(async (part) => (await part.boundingBox())!))
  const x = Math.min(...boxes.map((box) => box.x))
  const { y } = boxes[0]!
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x
  const height = Math.max(...boxes.map((box) => box.y + box.height)) - y
  return page.screenshot({ clip: { x, y, width, height }, animations: 'disabled', style: WITHOUT_CLUTTER })
}

async function toWebp(png: Buffer): Promise<Buffer> {
  const image = await loadImage(png)
  const canvas = createCanvas(image.width, image.height)
  canvas.getContext('2d').drawImage(image, 0, 0)
  return canvas.encode('webp', 66)
}

const asked = process.argv.slice(2)
const known = [...Object.keys(SCENES), TURNING_TOWER]
const unknown = asked.find((name) => !known.includes(name))
if (unknown) throw new Error(`There is no picture "${unknown}". There are: ${known.join(', ')}.`)
const isWanted = (name: string) => asked.length === 0 || asked.includes(name)

const folder = mkdtempSync(join(tmpdir(), 'belfry-pictures-'))
const browser = await chromium.launch({ executablePath: findBrowser() })
try {
  for (const [name, arrange] of Object.entries(SCENES).filter(([each]) => isWanted(each))) {
    const root = join(folder, name)
    mkdirSync(root)
    const page = await browser.newPage({ viewport: WINDOW, deviceScaleFactor: 1, colorScheme: 'dark' })
    page.setDefaultTimeout(40_000)
    const shell = await inBrowser(page, root, join(root, 'data'), [])
    try {
      await shell.load()
      await settled(page, 'square')
      await shell.menu('Help', 'Show hints')
      await shell.menu('Object', 'Show paths and patrols')
      await press(page, 'Control+g')
      const png = await pictureOf(page, await arrange({ ...shell, root }))
      writeFileSync(join(IMAGES, `${name}.webp`), await toWebp(png))
      console.log(name)
    } finally {
      await page.close()
      await shell.kill()
    }
  }
  if (isWanted(TURNING_TOWER)) {
    belfry(folder, 'sample', TOWER_SAMPLE.id)
    const gif = join(IMAGES, `${TURNING_TOWER}.gif`)
    belfry(folder, 'export', `${TOWER_SAMPLE.id}.belfry`, gif, '--rows', '0-13', '--scale', '0.33')
  }
} finally {
  await browser.close()
  rmSync(folder, { recursive: true, force: true })
}
