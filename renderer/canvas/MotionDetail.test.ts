import { expect, test } from 'vitest'
import { MotionDetail } from './MotionDetail'

function after(gapAt: (frame: number) => number, cost: number) {
  const detail = new MotionDetail()
  for (let frame = 0, time = 0; frame < 100; frame++) detail.noteFrame((time += gapAt(frame)), cost)
  return detail
}

test.each([
  ['keeps up', () => 16.7, 12],
  ['is late now and then', (frame: number) => (frame % 10 ? 16.7 : 50), 12],
  ['is cheap, on a display of 30 a second', () => 33.3, 2],
])('motion that %s keeps every pixel', (_name, gapAt, cost) => {
  expect(after(gapAt, cost).isHalved).toBe(false)
})

test('motion that falls behind is halved until it stops', () => {
  const detail = after((frame) => (frame < 30 ? 33.3 : 16.7), 14)
  expect(detail.isHalved).toBe(true)
  detail.stop()
  expect(detail.isHalved).toBe(false)
})

test('a player who stands still gets every pixel back, but not one who only turns round', () => {
  const detail = after(() => 30, 14)
  detail.noteStill(3100)
  expect(detail.isHalved).toBe(true)
  detail.noteStill(3600)
  expect(detail.isHalved).toBe(false)
})

test('pauses between moves are not late frames', () => {
  const detail = new MotionDetail()
  for (let time = 0; time < 2000; time += 100) {
    detail.noteFrame(time, 14)
    detail.noteStill(time + 17)
  }
  expect(detail.isHalved).toBe(false)
})
