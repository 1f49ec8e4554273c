import { expect, test } from 'vitest'
import { DASH, JUMP, LEFT, RIGHT, UP } from '../keys'
import { gamepadKeys } from './gamepadKeys'

test.each([
  [[0.2, -0.3], [], 0],
  [[-1, -0.8], [], LEFT | UP],
  [[], [0, 2, 15], JUMP | DASH | RIGHT],
])('a stick at %j with the buttons %j gives its keys', (axes, down, keys) => {
  const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: down.includes(i) }))
  expect(gamepadKeys({ axes, buttons })).toBe(keys)
})
