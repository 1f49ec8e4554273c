import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { writeAs } from '../../shared/formats/testing/memoryHost'
import { hashPosition } from '../../shared/level/dressCells'
import { sketchLevel } from '../../shared/level/sketchLevel'
import { pixelSizeOf } from '../../shared/project/createProject'
import { PROJECT, projectText, worldArea } from '../support/world'
import { atRest, memoryOf, withEditor } from './benchEditor'
import { performOn } from './gestures'
import { median, quantile, report, rounded } from './report'

const [LEVELS, ACROSS, SIDE] = [500, 25, 64]
const RUNS = 3
const FRAMES = 90
const GROUNDS = ['floor', 'grass', 'sand', 'earth'] as const

/** Rooms of varied ground, with gaps in their walls. The first level has the start, and the last the exit. */
function levelNumbered(n: number) {
  const roll = (x: number, y: number, sides: number) => hashPosition(x + n * SIDE, y) % sides
  return sketchLevel({ width: SIDE, height: SIDE, name: `Level ${n}` }, (x, y) => {
    const ground = GROUNDS[roll(x >> 4, y >> 4, GROUNDS.length)]
    if ((x % 16 === 0 && y % 16 !== 8) || (y % 16 === 0 && x % 16 !== 8)) return ['wall']
    if (x === 8 && y === 8 && (n === 0 || n === LEVELS - 1)) return [ground, n === 0 ? 'start' : 'exit']
    return x % 16 !== 8 && y % 16 !== 8 && roll(x, y, 60) === 0 ? [ground, 'tree'] : [ground]
  })
}

async function writeGame(folder: string) {
  mkdirSync(folder, { recursive: true })
  const entries = []
  for (let n = 0; n < LEVELS; n++) {
    const level = levelNumbered(n)
    const [size, file] = [pixelSizeOf(level), `level-${n}.belfry`]
    writeFileSync(join(folder, file), (await writeAs(level, 'belfry')).bytes)
    const place = { x: (n % ACROSS) * size.width, y: Math.floor(n / ACROSS) * size.height }
    entries.push({ id: `${n}`, name: level.name, file, ...place, ...size })
  }
  writeFileSync(join(folder, PROJECT), await projectText(entries))
}

/** From Enter in the Open dialog to the frame in which `selector` first matches. */
async function timeToOpen(page: Page, file: string, selector: string) {
  await page.keyboard.press('ControlOrMeta+o')
  await page.getByRole('textbox', { name: 'File name' }).fill(file)
  const start = performance.now()
  await page.keyboard.press('Enter')
  await page.waitForFunction((wanted) => document.querySelector(wanted), selector)
  return performance.now() - start
}

async function reportPans(page: Page) {
  const idle = median((await performOn(worldArea(page), 'idle', FRAMES)).gaps)
  const onTime = (gaps: number[]) => (100 * gaps.filter((gap) => gap <= 1.25 * idle).length) / gaps.length
  const runs: { zoom: number; gaps: number[] }[] = []
  for (let step = 0; step < 4; step++) {
    const { zoom } = JSON.parse((await worldArea(page).getAttribute('data-geometry'))!).camera
    runs.push({ zoom, ...(await performOn(worldArea(page), 'pan', FRAMES)) })
    for (let press = 0; press < 4; press++) await page.keyboard.press('=')
    await atRest(page)
  }
  const gaps = runs.flatMap((run) => run.gaps)
  const byZoom = runs.map((run) => `${rounded(100 * run.zoom)}%: ${Math.round(onTime(run.gaps))}`).join(', ')
  const detail = `p95 ${rounded(quantile(gaps, 0.95))} ms, idle ${rounded(idle)} ms; at zoom ${byZoom}`
  report(`World of ${LEVELS} levels, pan: frames on time`, onTime(gaps), '%', detail, { atLeast: 95 })
}

export async function benchWorld(root: string) {
  const folder = join(root, 'game')
  await writeGame(folder)
  const [levels, worlds, wholes]: number[][] = [[], [], []]
  let alone = 0
  for (let run = 1; run <= RUNS; run++) {
    await withEditor(folder, null, async (page) => {
      const drawn = `[aria-busy=false][data-geometry*='"width":${SIDE},"height":${SIDE}']`
      levels.push(await timeToOpen(page, join(folder, 'level-0.belfry'), drawn))
      await atRest(page)
      if (run === RUNS) alone = (await memoryOf(page)).page
    })
    await withEditor(folder, null, async (page) => {
      worlds.push(await timeToOpen(page, join(folder, PROJECT), '[aria-label="World view"][data-geometry]'))
      const shown = performance.now()
      await atRest(page)
      wholes.push(worlds.at(-1)! + performance.now() - shown)
      if (run < RUNS) return
      await reportPans(page)
      const { page: held, process } = await memoryOf(page)
      const detail = `${rounded(alone)} MB with one level alone; the whole process has ${rounded(process)} MB`
      report(`World of ${LEVELS} levels: the page's memory`, held, ' MB', detail)
    })
  }
  const [level, world, whole] = [levels, worlds, wholes].map(median)
  const detail = `${rounded(world)} against ${rounded(level)} ms; every picture drawn at ${rounded(whole)} ms`
  report(`World of ${LEVELS} levels: shown, over one level`, world / level, '×', detail, { atMost: 2 })
}
