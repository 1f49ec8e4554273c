import { expect, test } from 'vitest'
import { DrawingTime } from './DrawingTime'

const CAMERA = { x: 0, y: 0, zoom: 2, width: 2760, height: 1860 }

/** How long a picture that needs `work` takes, where showing each frame takes `showing`. */
function timeToFinish(work: number, showing: number) {
  const time = new DrawingTime()
  let now = 0
  for (let left = work; left > 0; now += showing) {
    const spent = Math.min(left, time.allow(now > 0 ? CAMERA : null, CAMERA, now))
    left -= spent
    time.noteFrame(left === 0, (now += spent))
  }
  return now
}

test.each([1, 5, 20])('on a machine %d times slower, most of the wait goes on drawing', (slower) => {
  expect(timeToFinish(150 * slower, 15 * slower)).toBeLessThan(2 * 150 * slower)
})

test('a pan after a jump, or after a long rest, keeps within a frame', () => {
  const time = new DrawingTime()
  time.allow(null, CAMERA, 0)
  time.noteFrame(false, 100)
  expect(time.allow(CAMERA, { ...CAMERA, x: 9 }, 110)).toBeLessThan(8)
  time.noteFrame(true, 115)
  expect(time.allow(CAMERA, { ...CAMERA, x: 9 }, 9000)).toBeLessThan(8)
})
