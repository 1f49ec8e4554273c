/** Paints walls in a fixed order, so that every version of the level is known by how many it has. */

import { readFile, writeFile } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Browser } from '@playwright/test'
import { paneGeometry } from './support/cells'
import { expect, IN_ELECTRON, test, type Editor } from './support/editor'
import { dialogButton, recoveryLogs, tab } from './support/safety'
import { seededRandom } from './support/seededRandom'
import { convert } from './support/tilesets'

const KILLS = Number(process.env.BELFRY_KILLS ?? 6)
const SEED = process.env.BELFRY_SEED ?? '1'
const KILLS_A_LEVEL = Math.min(10, Math.ceil(KILLS / 3))
const FILES = ['level.txt', 'level.belfry', 'level.tmx']
const PROMISE_MS = 2000
const LONGEST_LIFE_MS = 3500
const EDIT_EVERY_MS = 40
const [WIDTH, HEIGHT] = [36, 25]

/** To and fro, so that each cell touches the one before. */
function cellNumber(n: number) {
  const y = Math.floor(n / WIDTH)
  return { x: y % 2 ? WIDTH - 1 - (n % WIDTH) : n % WIDTH, y }
}

function textWith(walls: number) {
  const rows = Array.from({ length: HEIGHT }, () => Array<string>(WIDTH).fill('.'))
  for (let n = 0; n < walls; n++) rows[cellNumber(n).y]![cellNumber(n).x] = '#'
  return rows.map((row) => `${row.join('')}\n`).join('')
}

/** Fails unless the file is one whole version. */
async function wallsInFile(editor: Editor, name: string) {
  if (name !== 'level.txt') convert(editor, name, 'level.txt')
  const text = await editor.read('level.txt')
  const walls = text.split('#').length - 1
  expect(text).toBe(textWith(walls))
  return walls
}

/** The browser is this test's own, so its pages' processes are too. */
async function pageProcesses(browser: Browser) {
  if (IN_ELECTRON) return []
  const session = await browser.newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  await session.detach()
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id)
  const commands = await Promise.all(ids.map((id) => readFile(`/proc/${id}/cmdline`, 'utf8').catch(() => '')))
  // Those that draw the browser's own toolbar are slow to start again.
  return ids.filter((_, i) => !commands[i]!.includes('--top-chrome-webui'))
}

/** Edits and saves until the kill, and gives each edit's age at that moment, oldest first. */
async function workUntilKilled(editor: Editor, browser: Browser, walls: number, seed: string) {
  const { mouse, keyboard } = editor.page
  const random = seededRandom(seed)
  const saveChance = [0, 0, 0.03, 0.25][Math.floor(random() * 4)]!
  const liftChance = [0, 0.1, 1][Math.floor(random() * 3)]!
  const life = random() * LONGEST_LIFE_MS
  await editor.page.getByLabel('Wall', { exact: true }).first().click()
  const { view, camera, box } = await paneGeometry(editor.page, 'square')
  const pages = await pageProcesses(browser)
  const madeAt: number[] = []
  let killedAt = Infinity

  async function edit() {
    for (let n = walls, isDown = false; performance.now() < killedAt; n++) {
      const cell = cellNumber(n)
      const { x, y } = view.gridToScreen({ x: cell.x + 0.5, y: cell.y + 0.5 }, camera)
      await mouse.move(box.x + x, box.y + y)
      if (!isDown) await mouse.down()
      madeAt.push(performance.now())
      const saves = random() < saveChance
      isDown = !saves && random() >= liftChance
      if (!isDown) await mouse.up()
      if (saves) await keyboard.press('ControlOrMeta+S')
      await sleep(EDIT_EVERY_MS)
    }
  }

  const editing = edit().catch((error: unknown) => {
    if (killedAt === Infinity) throw error
  })
  await Promise.race([editing, sleep(life)])
  killedAt = performance.now()
  const ages = madeAt.map((time) => killedAt - time)
  const pageEnded = IN_ELECTRON || editor.page.waitForEvent('crash')
  const serverEnded = editor.kill()
  for (const id of pages) {
    try {
      process.kill(id, 'SIGKILL')
    } catch {
      // The last round's page may have gone since it was listed.
    }
  }
  await Promise.all([serverEnded, pageEnded])
  await editor.page.close()
  await editing
  return ages
}

/** Takes whatever is offered, and saves it. */
async function restoreAndSave({ page }: Editor, name: string) {
  if (!(await dialogButton(page, 'Restore').isVisible())) return
  await dialogButton(page, 'Restore').click()
  await expect(page.getByText(`Restored ${name}`)).toBeVisible()
  await page.keyboard.press('ControlOrMeta+S')
  // A save that landed just before the kill is news to the restored tab.
  const merge = dialogButton(page, 'Merge')
  await expect(tab(page, name).or(merge)).toBeVisible()
  if (!(await merge.isVisible())) return
  await merge.click()
  await expect(page.getByText('Merged the changes')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+S')
  await expect(tab(page, name)).toBeVisible()
}

test.use({ viewport: { width: 1024, height: 700 } })

for (let first = 0, index = 0; first < KILLS; first += KILLS_A_LEVEL, index++) {
  const name = FILES[index % FILES.length]!
  const last = Math.min(first + KILLS_A_LEVEL, KILLS)

  test(`kills ${first + 1} to ${last} leave ${name} whole and lose no edit older than two seconds`, async ({
    startEditor,
    browser,
  }, info) => {
    test.setTimeout(60_000 * (1 + last - first))
    const path = (file: string) => info.outputPath(file)
    await writeFile(path('blank.txt'), textWith(0))
    convert({ path }, 'blank.txt', name)
    let editor = await startEditor({ files: { [name]: await readFile(path(name)) }, open: name })
    // Keeps the window open between rounds.
    if (!IN_ELECTRON) await editor.page.context().newPage()
    await editor.page.bringToFront()
    let walls = 0
    let oldestLost = 0
    for (let round = first; round < last; round++) {
      const ages = await workUntilKilled(editor, browser, walls, `${SEED} ${round}`)
      const onDisk = await wallsInFile(editor, name)
      expect(onDisk).toBeGreaterThanOrEqual(walls)
      editor = await startEditor({ open: name })
      await restoreAndSave(editor, name)
      // Or the next round would be offered this work again, beside its own.
      await expect.poll(() => recoveryLogs(editor)).toEqual([])
      const restored = await wallsInFile(editor, name)
      expect(restored).toBeGreaterThanOrEqual(onDisk)
      // One more may have been on its way.
      expect(restored).toBeLessThanOrEqual(walls + ages.length + 1)
      oldestLost = Math.max(oldestLost, ages[restored - walls] ?? 0)
      expect(oldestLost, `the age of the oldest edit lost to kill ${round + 1}`).toBeLessThan(PROMISE_MS)
      walls = restored
    }
    info.annotations.push({ type: 'oldest edit lost', description: `${Math.round(oldestLost)} ms` })
    if (process.env.BELFRY_KILLS)
      console.log(`${walls} edits kept; the oldest lost was ${Math.round(oldestLost)} ms old`)
  })
}
