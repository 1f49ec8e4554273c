import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createLevel } from '../../level/createLevel'
import { neighbourSteps } from '../../level/neighbours'
import { anyLayout } from '../testing/editing'
import { cellLine } from './cellLine'

const anyCell = fc.record({ x: fc.integer({ min: -20, max: 20 }), y: fc.integer({ min: -20, max: 20 }) })
const keyOf = ({ x, y }) => `${x},${y}`

test('a line runs from end to end through neighbours, on every layout', () => {
  fc.assert(
    fc.property(anyLayout, fc.constantFrom(4, 6), anyCell, anyCell, (layout, neighbours, from, to) => {
      const level = createLevel({ width: 9, height: 9, layout, neighbours })
      const line = cellLine(level, from, to)
      expect([line[0], line.at(-1)].map(keyOf)).toEqual([from, to].map(keyOf))
      line.slice(1).forEach((cell, i) => {
        const { x, y } = line[i]
        expect(neighbourSteps(level, x, y).map(keyOf)).toContain(keyOf({ x: cell.x - x, y: cell.y - y }))
      })
    }),
    { numRuns: 200 },
  )
})

test('a thin line has one cell a step, within half a cell of the true line', () => {
  fc.assert(
    fc.property(anyCell, (to) => {
      const line = cellLine(createLevel({ width: 9, height: 9 }), { x: 0, y: 0 }, to, { thin: true })
      const length = Math.max(Math.abs(to.x), Math.abs(to.y))
      expect(line).toHaveLength(length + 1)
      for (const { x, y } of line) expect(Math.abs(x * to.y - y * to.x)).toBeLessThanOrEqual(length / 2)
    }),
  )
})
