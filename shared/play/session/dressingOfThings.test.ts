import { expect, test } from 'vitest'
import { art, COIN, dressedLevel, is, rule, tilesAt } from '../../edit/rules/testing/dressed'
import { liftThings } from './liftThings'
import { asPainted, restyle, usedLook } from './restyle'

const level = dressedLevel(
  ['.o'],
  [rule(1, [is(COIN)], { stops: false }), rule(2, [{ ...is(0), kind: 'anything' }])],
)
const coin = { id: 'coin', role: 'coin', x: 1, y: 0 }
const rulesOn = (shown) => tilesAt(shown, 1, 0).map((tile) => tile.rule)

test('a coin that is taken loses its dressing but not its floor, and can be put back', () => {
  const taken = restyle(level, level, [coin], usedLook)
  expect([level, taken, restyle(taken, level, [coin], asPainted)].map(rulesOn)).toEqual([[2, 1], [2], [2, 1]])
})

test('a thing that moves about wears its dressing', () => {
  const lifted = liftThings(level, [coin])
  expect([[...lifted.art.values()], rulesOn(lifted.level)]).toEqual([[art(1)], [2]])
})
