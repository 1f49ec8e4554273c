import { expect, test } from 'vitest'
import { allLayers } from '../level/layerTree'
import { MONSTER_ROLES } from '../level/role'
import { thingsOf } from '../level/things'
import { rated } from '../play/advice/difficulty/testing/rated'
import { RoleMap } from '../play/RoleMap'
import { played } from '../play/testing/platformer'
import { spire } from './spire'

const level = spire()

test('the spire has a hundred rows, and one of everything that moves', () => {
  const things = thingsOf(level)
  const patrols = things.filter(({ motion }) => motion?.route).map(({ role }) => role)
  expect(level).toMatchObject({
    height: 100,
    slack: 4,
    towerLook: { top: 'roof', base: 'sea', windows: true, doors: true },
  })
  expect(new Set(patrols)).toEqual(new Set(['lift', ...MONSTER_ROLES]))
  expect(things.map(({ role }) => role)).toEqual(
    expect.arrayContaining(['crumble', 'blink', 'conveyLeft', 'conveyRight', 'tunnel']),
  )
  expect(RoleMap.of(level).first('slippery')).not.toBeNull()
  expect(allLayers(level).some(({ layer }) => layer.parallax)).toBe(true)
})

test('every goal of the spire leaves four frames of slack, and its route gets to the top unhurt', () => {
  const { verdict, problems, remarks, goals, route, isComplete } = rated(level)
  expect([verdict.problems, verdict.warnings, problems, remarks, isComplete]).toEqual([[], [], [], [], true])
  expect(goals).toHaveLength(verdict.coins + 1)
  expect(Math.min(...[...goals, ...route.jumps].map(({ slack }) => slack))).toBeGreaterThanOrEqual(4)
  const session = played(level, route.replay, ({ game }) => expect(game.pose).not.toBe('hurt'))
  expect(session.finishedAt).toBe(Math.round(60 * route.seconds))
}, 600_000)
