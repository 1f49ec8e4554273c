import { expect, it } from 'vitest'
import { towerFromRows } from '../testing/towerFromRows'
import { jumpArcs } from './jumpArcs'

it('runs on unbroken across the seam, and ends on what it lands on', () => {
  const level = towerFromRows(['        ', '        ', '  XX    ', '        '])
  const [left, standing, right] = jumpArcs(level, { x: 0, y: 3 })
  expect(left.at(-1).x).toBeCloseTo(-2.1, 0)
  expect(left.at(-1).y).toBe(4)
  expect(standing.at(-1).y).toBeCloseTo(1, 1)
  expect(right.at(-1).y).toBe(2)
})
