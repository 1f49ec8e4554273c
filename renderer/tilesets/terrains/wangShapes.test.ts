import { expect, test } from 'vitest'
import { CENTRE, placeAtPoint } from './wangShapes'

test.each([
  ['corner', 0.51, 0.49, 1],
  ['corner', 0.49, 0.51, 5],
  ['edge', 0.2, 0.19, 0],
  ['edge', 0.19, 0.2, 6],
  ['mixed', 0.66, 0.9, 4],
  ['mixed', 0.67, 0.9, 3],
  ['mixed', 0.5, 0.5, CENTRE],
  ['mixed', 1.01, 0.5, null],
])('in a set of type %s, (%f, %f) is place %s', (type, x, y, place) => {
  expect(placeAtPoint(type, { x, y })).toBe(place)
})
