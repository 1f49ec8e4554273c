/** Gestures made inside the page, an event a frame, so that no round trip to the driver is measured. */
import type { Locator, Page } from '@playwright/test'
import type { ViewId } from '../../shared/views/viewId'
import { paneArea } from '../support/cells'
import { atRest, cameraOf } from './benchEditor'

/** A scribble is a stroke fast enough to paint new cells with every event. */
export type Action = 'pan' | 'zoom' | 'paint' | 'scribble' | 'spin' | 'idle'

interface Frames {
  /** From each frame to the next. */
  readonly gaps: number[]
  /** For each event: its handler, and the frame that showed it, without the wait for that frame to start. */
  readonly costs: number[]
}

function runInPage(
  area: Element,
  { action, frames, seed }: { action: Action; frames: number; seed: number },
) {
  const box = area.getBoundingClientRect()
  const at = (frame: number) => ({
    bubbles: true,
    cancelable: true,
    clientX: box.x + box.width * (0.5 + 0.2 * Math.sin(frame / 9 + seed)),
    clientY: box.y + box.height * (0.5 + 0.25 * Math.sin(frame / 13 + 2 * seed)),
  })
  const send = (frame: number) => {
    const back = frame < frames / 2 ? 1 : -1
    if (action === 'pan')
      area.dispatchEvent(new WheelEvent('wheel', { ...at(0), deltaX: 14 * back, deltaY: 9 * back }))
    if (action === 'zoom')
      area.dispatchEvent(new WheelEvent('wheel', { ...at(0), ctrlKey: true, deltaY: -2 * back }))
    const isStroke = action === 'paint' || action === 'scribble'
    if (isStroke)
      area.dispatchEvent(
        new PointerEvent('pointermove', {
          ...at(action === 'paint' ? frame : 7 * frame),
          isPrimary: true,
          buttons: 1,
        }),
      )
  }
  return new Promise<Frames>((done) => {
    const result: Frames = { gaps: [], costs: [] }
    const afterFrame = new MessageChannel()
    let [frame, frameStart, handlerMs] = [0, 0, 0]
    afterFrame.port1.onmessage = () => {
      const now = performance.now()
      if (frame > 1) result.costs.push(handlerMs + now - frameStart)
      if (frame > frames) return done(result)
      send(frame - 1)
      handlerMs = performance.now() - now
    }
    const tick = (time: number) => {
      if (frame++ > 0) result.gaps.push(time - frameStart)
      frameStart = time
      if (frame <= frames) requestAnimationFrame(tick)
      afterFrame.port2.postMessage(null)
    }
    requestAnimationFrame(tick)
  })
}

let strokes = 0

/** For what needs no button held. */
export const performOn = (area: Locator, action: Action, frames: number) =>
  area.evaluate(runInPage, { action, frames, seed: 0 })

/** The tower holds still under the pointer, so that leaves it first. */
export async function startSpinning(page: Page) {
  const box = (await paneArea(page, 'tower').boundingBox())!
  await page.mouse.move(box.x + 5, box.y + 5)
  await page.mouse.move(0, 0)
  await page.keyboard.press('8')
}

export async function perform(page: Page, viewId: ViewId, action: Action, frames: number, seed = strokes++) {
  const area = paneArea(page, viewId)
  const box = (await area.boundingBox())!
  const before = await cameraOf(page, viewId)
  if (action === 'spin') await startSpinning(page)
  const isStroke = action === 'paint' || action === 'scribble'
  if (isStroke) {
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2)
    await page.mouse.down()
  }
  const result = await area.evaluate(runInPage, { action, frames, seed })
  if (isStroke) await page.mouse.up()
  if (action === 'spin') await page.keyboard.press('8')
  if (action === 'spin' && (await cameraOf(page, viewId)).x === before.x)
    throw new Error('The tower did not turn.')
  await atRest(page)
  return result
}

/** Zooms about the pane's middle with Ctrl+wheel. */
export async function zoomTo(page: Page, viewId: ViewId, zoom: number) {
  const factor = zoom / (await cameraOf(page, viewId)).zoom
  await paneArea(page, viewId).evaluate(
    (area, wheel) => {
      const { x, y, width, height } = area.getBoundingClientRect()
      const steps = Math.ceil(Math.abs(wheel) / 20)
      for (let step = 0; step < steps; step++) {
        area.dispatchEvent(
          new WheelEvent('wheel', {
            cancelable: true,
            ctrlKey: true,
            deltaY: wheel / steps,
            clientX: x + width / 2,
            clientY: y + height / 2,
          }),
        )
      }
    },
    -100 * Math.log(factor),
  )
  await atRest(page)
}
