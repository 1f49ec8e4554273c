import fc from 'fast-check'
import { expect, test } from 'vitest'
import { finishJob } from '../../job'
import { modulo } from '../../level/geometry'
import { anyBox, box, maskOf, maskRows, tableOf } from '../testing/editing'
import { isGridEmpty } from './buildGrid'
import { combineMasks, FULL_CHUNK } from './mask'
import { maskBounds } from './maskBounds'

const RULES = { add: (a, b) => a || b, subtract: (a, b) => a && !b, intersect: (a, b) => a && b }

test('masks combine cell by cell, across the seam too', () => {
  fc.assert(
    fc.property(fc.boolean(), anyBox, anyBox, fc.constantFrom(...Object.keys(RULES)), (wrap, a, b, mode) => {
      const level = { width: 70, height: 66, wrap }
      const holds = (rect, x, y) => {
        const column = wrap ? modulo(x - rect.x, level.width) : x - rect.x
        return column >= 0 && column < rect.width && y >= rect.y && y < rect.y + rect.height
      }
      const mask = finishJob(combineMasks(maskOf(level, a), maskOf(level, b), mode))
      const expected = tableOf(mask).map((row, y) =>
        row.map((_, x) => (RULES[mode](holds(a, x, y), holds(b, x, y)) ? 'x' : '.')).join(''),
      )
      expect(maskRows(mask)).toEqual(expected)
      expect(isGridEmpty(mask)).toBe(!expected.join('').includes('x'))
    }),
  )
})

test('selecting a whole huge level stores one chunk', () => {
  const mask = maskOf({ width: 4096, height: 4096, wrap: false }, box(0, 0, 4096, 4096))
  expect(mask.bands.flat().every((chunk) => chunk === FULL_CHUNK)).toBe(true)
})

test('bounds go the short way round a wrapped level', () => {
  const level = { width: 20, height: 5, wrap: true }
  const mask = maskOf(level, box(18, 1, 5, 2))
  expect(maskBounds(level, mask)).toEqual(box(18, 1, 5, 2))
  expect(maskBounds({ ...level, wrap: false }, mask)).toEqual(box(0, 1, 20, 2))
})
