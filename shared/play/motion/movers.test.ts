import { expect, it } from 'vitest'
import { withMovers } from '../../level/withMovers'
import { CELL } from '../platform/tuning'
import { RoleMap } from '../RoleMap'
import { towerFromRows } from '../testing/towerFromRows'
import { Motion } from './Motion'

function monsterIn(rows, role, home) {
  return new Motion(RoleMap.of(withMovers(towerFromRows(rows), [{ material: role, ...home }]))).monsters[0]
    .track
}

function rangeOf(monster, axis) {
  const places = Array.from({ length: 1200 }, (_, clock) => monster[`${axis}At`](clock) / CELL)
  return [Math.min(...places), Math.max(...places)]
}

it.each([
  ['fly', -8],
  ['slime', 4],
  ['snail', -2],
])('a %s sets off at %i m/s', (role, speed) => {
  const monster = monsterIn(['          '], role, { x: 5, y: 0 })
  expect((monster.xAt(60) / CELL - 5.5) * 3).toBeCloseTo(speed, 1)
})

it.each([
  ['the ends of its platform', ['      ', ' XXX  ']],
  ['a platform and a ladder', ['X   H ', 'XXXXXX']],
])('a slime turns at %s', (_, rows) => {
  const [left, right] = rangeOf(monsterIn(rows, 'slime', { x: 2, y: 0 }), 'x')
  expect(left).toBeCloseTo(1.25, 1)
  expect(right).toBeCloseTo(3.75, 1)
})

it('a block rises first, and turns at the level’s top and at a platform', () => {
  const block = monsterIn(['  ', '  ', '  ', '  ', ' X', '  '], 'block', { x: 1, y: 3 })
  expect((block.yAt(1) / CELL - 2) * 60).toBeCloseTo(4, 2)
  const [low, high] = rangeOf(block, 'y')
  expect(low).toBeCloseTo(2, 1)
  expect(Math.abs(high - 4.5)).toBeLessThan(0.07)
})
