import { expect, test } from 'vitest'
import { SQUARE_PHYSICS, withJump } from '../../edit/levels/platformPhysics'
import { heroArcs } from './heroArcs'

const peakOf = (arc) => Math.max(...arc.map(({ y }) => y))

test('the arcs show the jump that was set, a tap and a double jump', () => {
  const physics = withJump(SQUARE_PHYSICS, { height: 4, distance: 6 })
  expect(Object.keys(heroArcs(physics))).toEqual(['full'])
  const { full, tapped, doubled } = heroArcs({ ...physics, variableJump: true, doubleJump: true })
  expect(peakOf(full)).toBeCloseTo(4, 1)
  expect(full.at(-1).x).toBeCloseTo(6, 0)
  expect(peakOf(tapped)).toBeLessThan(2)
  expect(peakOf(doubled)).toBeCloseTo(8, 1)
  expect(doubled.at(-1).x).toBeLessThan(12)
})
