import { expect, test } from 'vitest'
import { LONE_LEVEL } from '../../progress/devices'
import { asGame } from '../../session/gameLevels'
import { platformer } from '../../testing/platformer'
import { LiveRating } from './LiveRating'

const game = asGame(platformer(['', '', '@ o  >', '######']))
const coin = { level: LONE_LEVEL, x: 2, y: 2 }

test('the way to any goal can be had after a rating, until that is cancelled', async () => {
  const live = new LiveRating()
  const { route } = await live.rate(game, () => {})
  expect(live.routeTo(coin).seconds).toBeLessThan(route.seconds)
  live.cancel()
  expect(live.routeTo(coin)).toBeNull()
})

test('a rating gives way to a later one', async () => {
  const live = new LiveRating()
  const [first, second] = await Promise.all([live.rate(game, () => {}), live.rate(game, () => {})])
  expect([first, second.route.goal.role]).toEqual([null, 'exit'])
})
