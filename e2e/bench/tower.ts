/** The tower in motion and view switches on a large, dense display, and the tower's rows of `frames`. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { writeAs } from '../../shared/formats/testing/memoryHost'
import { bellTower } from '../../shared/samples/bellTower'
import { dungeon } from '../../shared/samples/dungeon'
import { VIEW_IDS, VIEWS, type ViewId } from '../../shared/views/viewId'
import { paneArea } from '../support/cells'
import { atRest, cameraOf, withEditor } from './benchEditor'
import { outlastFirstEdit, reportFrames, showView, ZOOMS } from './frames'
import { performOn, startSpinning, zoomTo } from './gestures'
import { benchMap } from './maps'
import { report, rounded } from './report'
import { scriptClock } from './scriptClock'

const DISPLAY = { viewport: { width: 1728, height: 1080 }, deviceScaleFactor: 2 }
const [WARM_UP_FRAMES, FRAMES] = [30, 120]
const HALF_A_FRAME = 1000 / 120
/** As slow as a load of 22 on two cores. */
const BUSY = 11

async function reportMotion(page: Page, name: string) {
  const area = paneArea(page, 'tower')
  const scriptTime = await scriptClock(page)
  await performOn(area, 'idle', WARM_UP_FRAMES)
  const start = await cameraOf(page, 'tower')
  const before = await scriptTime()
  const { gaps } = await performOn(area, 'idle', FRAMES)
  const script = ((await scriptTime()) - before) / FRAMES
  if ((await cameraOf(page, 'tower')).x === start.x) throw new Error('The tower did not turn.')
  const label = `Bell tower ${name} at ${rounded(100 * start.zoom)}%`
  const ratio = await area.evaluate((pane) => pane.querySelector('canvas')!.width / pane.clientWidth)
  report(`${label}: script a frame`, script, ' ms', `CPU time, drawn at pixel ratio ${ratio}`, {
    atMost: HALF_A_FRAME,
  })
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap)
  report(`${label}: frames a second`, Math.round(rate), '', `over ${FRAMES} frames`, { atLeast: 60 })
}

async function reportTurning(page: Page) {
  await showView(page, 'tower')
  const { zoom: home } = await cameraOf(page, 'tower')
  for (const zoom of [home / 2, 2 * home, home]) {
    await zoomTo(page, 'tower', zoom)
    await startSpinning(page)
    await reportMotion(page, 'spinning')
    await page.keyboard.press('8')
  }
  await page.keyboard.press('g')
  // To and fro, so that no wall stops the player for long.
  await paneArea(page, 'tower').evaluate((area) => {
    const codes = ['ArrowRight', 'ArrowLeft']
    const send = (type: string) =>
      area.dispatchEvent(new KeyboardEvent(type, { code: codes[0], bubbles: true }))
    const turnBack = () => {
      send('keyup')
      codes.reverse()
      send('keydown')
    }
    turnBack()
    setInterval(turnBack, 800)
  })
  await reportMotion(page, 'in play')
}

/** From the key to just after the frames that first show the view whole, and then sharp. */
async function timeSwitch(page: Page, viewId: ViewId) {
  const times = await page.evaluateHandle((label) => {
    const result = { whole: 0, sharp: 0 }
    const afterFrame = new MessageChannel()
    const watch = ({ timeStamp }: Event) => {
      const tick = () => afterFrame.port2.postMessage(null)
      afterFrame.port1.onmessage = () => {
        const area = document.querySelector(`[aria-label="${label}"][data-geometry]`)
        if (area) result.whole ||= performance.now() - timeStamp
        if (area?.ariaBusy === 'false') result.sharp = performance.now() - timeStamp
        else requestAnimationFrame(tick)
      }
      requestAnimationFrame(tick)
    }
    addEventListener('keydown', watch, { once: true, capture: true })
    return result
  }, `${VIEWS[viewId].title} view`)
  await page.keyboard.press(String(VIEW_IDS.indexOf(viewId) + 1))
  await page.waitForFunction(({ sharp }) => sharp > 0, times, { polling: 100 })
  await atRest(page)
  return times.jsonValue()
}

async function reportSwitches(page: Page, name: string, views: readonly ViewId[]) {
  const scriptTime = await scriptClock(page)
  for (const viewId of views) {
    const before = await scriptTime()
    const { sharp } = await timeSwitch(page, viewId)
    const script = (await scriptTime()) - before
    const { zoom } = await cameraOf(page, viewId)
    const detail = `${rounded(script)} ms of it script, by CPU time; at zoom ${rounded(100 * zoom)}%`
    report(`${name}: switch to ${viewId}, sharp`, sharp, ' ms', detail, { atMost: 150 })
  }
}

async function reportBusySwitch(page: Page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setCPUThrottlingRate', { rate: BUSY })
  const { whole, sharp } = await timeSwitch(page, 'tower')
  report(`${BUSY} times slower: whole after a switch to tower`, whole, ' ms', `sharp at ${rounded(sharp)} ms`)
}

export async function benchTower(folder: string) {
  const [tower, rooms] = [join(folder, 'tower.belfry'), join(folder, 'dungeon.belfry')]
  writeFileSync(tower, (await writeAs(bellTower(), 'belfry')).bytes)
  writeFileSync(rooms, (await writeAs(dungeon(), 'belfry')).bytes)
  const onDisplay = (file: string, work: (page: Page) => Promise<void>) =>
    withEditor(
      folder,
      file,
      work,
      // The check would otherwise share the cores with the first figures.
      (page) => page.getByRole('button', { name: 'No problems' }).waitFor(),
      DISPLAY,
    )
  await onDisplay(tower, async (page) => {
    await reportSwitches(page, 'Bell tower, first time', ['square', 'iso', 'hex'])
    await reportSwitches(page, 'Bell tower, again', VIEW_IDS)
    await reportTurning(page)
  })
  await onDisplay(rooms, async (page) => {
    await reportSwitches(page, 'Dungeon, first time', ['iso', 'hex', 'tower'])
    await reportSwitches(page, 'Dungeon, again', VIEW_IDS)
  })
  await onDisplay(rooms, reportBusySwitch)
  await withEditor(folder, benchMap(folder, 4096), async (page) => {
    await outlastFirstEdit(page)
    await showView(page, 'tower')
    await reportFrames(page, '4096²', 'tower', ['pan', 'zoom', 'paint', 'spin'], ZOOMS)
  })
}
