import { expect, test } from 'vitest'
import { TOWER_PHYSICS } from '../../level/physics'
import { jumpRows } from './platformPhysics'

test('the tower’s jump peaks at 3 rows, and the fastest fall caps a stronger one', () => {
  expect(jumpRows(TOWER_PHYSICS)).toBeCloseTo(3, 1)
  expect(jumpRows({ ...TOWER_PHYSICS, jumpSpeed: 30 })).toBeCloseTo(4.3, 1)
})
