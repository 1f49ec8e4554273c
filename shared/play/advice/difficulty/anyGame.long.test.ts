import { expect, test } from 'vitest'
import { MAX_SLACK } from '../../../level/slack'
import { played } from '../../testing/platformer'
import { randomPlatformer } from '../../testing/randomPlatformer'
import { rated } from './testing/rated'

const SEEDS = [2, 5, 8, 16, 19, 27]

test.each(SEEDS)(
  'every goal of random game %i has a route that gets there, with the slack that it claims',
  (seed) => {
    const game = randomPlatformer(seed)
    const { verdict, goals, rating } = rated(game)
    expect(goals).toHaveLength(verdict.prizes.length)
    for (const goal of goals) {
      const { replay, jumps } = rating.routeTo(goal)
      const session = played(game, replay)
      const stage = session.stageOf(goal.level)
      const coins = stage.piecesAt(stage.roles.indexOf(goal), 'coin')
      const isTaken =
        goal.role === 'exit' ? session.finishedAt !== null : coins.some(({ id }) => stage.collected.has(id))
      expect({ goal, isTaken }).toEqual({ goal, isTaken: true })
      expect(Math.min(MAX_SLACK, ...jumps.map(({ slack }) => slack))).toBe(goal.slack)
    }
  },
)
