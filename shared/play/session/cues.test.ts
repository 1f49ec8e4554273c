import { expect, test } from 'vitest'
import { levelFromRows } from '../../testing/levelFromRows'
import { createView } from '../../views/createView'
import { DASH, JUMP, LEFT, RIGHT, UP } from '../keys'
import { exactClockText } from './clockText'
import { cuesBetween, momentOf } from './cues'
import { gamepadKeys } from './gamepadKeys'
import { PlaySession } from './PlaySession'

test('a jump, its landing, a coin and the finish each sound once', () => {
  const level = levelFromRows([...Array(6).fill('    '), '@ o '], { mode: 'platform' })
  const [session, view] = [new PlaySession(level), createView('square', level)]
  const cues = [JUMP, RIGHT].flatMap((key) => {
    session.controls.press('test', key)
    return Array.from({ length: 90 }, () => {
      const before = momentOf(session)
      session.advance(1000 / 60, view)
      return cuesBetween(before, momentOf(session))
    }).flat()
  })
  expect(cues).toEqual(['jump', 'land', 'coin', 'finish'])
})

test.each([
  [[0.2, -0.3], [], 0],
  [[-1, -0.8], [], LEFT | UP],
  [[], [0, 2, 15], JUMP | DASH | RIGHT],
])('a stick at %j with the buttons %j gives its keys', (axes, down, keys) => {
  const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: down.includes(i) }))
  expect(gamepadKeys({ axes, buttons })).toBe(keys)
})

test('a time that rounds up carries into the minutes', () => {
  expect([67.35, 59.999, 0.05].map(exactClockText)).toEqual(['1:07.35', '1:00.00', '0:00.05'])
})
