import { describe, expect, test } from 'vitest'
import { box, material, paintBox } from '../edit/testing/editing'
import { mapTiles } from '../edit/tilesets/mapTiles'
import { finishJob } from '../job'
import { roleGrid, roleReader } from '../level/cellRoles'
import { ROLE_BIT } from '../level/role'
import { roleOfTile } from '../level/tileRoles'
import { checkLevel, createCheck } from '../play/check/checkLevel'
import { wholeVerdict } from '../play/check/wholeVerdict'
import { RoleMap } from '../play/RoleMap'
import { playedOut } from '../play/testing/dungeons'
import { SAMPLE_PROJECT, SAMPLES } from './samples'

function expectPlayable(game) {
  const check = createCheck(game)
  const { problems, warnings, prizes, coins, reachableCoins } = wholeVerdict(finishJob(check.run()).levels)
  expect([problems, warnings]).toEqual([[], []])
  expect(coins).toBeGreaterThanOrEqual(8)
  expect(reachableCoins).toBe(coins)
  const exit = prizes.find(({ role }) => role === 'exit')
  expect(playedOut(game, check.witness(exit)).finishedAt).not.toBeNull()
}

describe.each(SAMPLES)('$title', ({ id, create }) => {
  const level = create()

  test('has one start and one exit', () => {
    const roles = RoleMap.of(level)
    expect([ROLE_BIT.start, ROLE_BIT.exit].map((bit) => roles.indicesWith(bit).length)).toEqual([1, 1])
  })

  // The spire is held to more than this, in a file of its own.
  if (id !== 'spire')
    test('passes the check, with every coin in reach, and can be played to its end', () =>
      expectPlayable(level))
})

test('the first sample has open floor to paint on around its middle', () => {
  const level = SAMPLES[0].create()
  const roles = roleReader(level)
  const around = [-1, 0, 1].flatMap((dy) =>
    [-1, 0, 1].map((dx) => roles.at(level.width / 2 + dx, level.height / 2 + dy)),
  )
  expect(new Set(around)).toEqual(new Set([ROLE_BIT.floor]))
})

test('the tower has no floor tiles to hide its bricks', () => {
  const level = SAMPLES.find(({ view }) => view === 'tower').create()
  expect(roleGrid(level).some((bits) => bits & ROLE_BIT.floor)).toBe(false)
})

const eraseAll = (level, role) => mapTiles(level, (cell) => (roleOfTile(level, cell) === role ? 0 : cell))
const kindsOf = ({ problems }) => problems.map(({ kind }) => kind)

test.each([
  ['vault', 'smallKey'],
  ['vault', 'key'],
  ['ramparts', 'doubleJump'],
])('the %s sample can’t be finished without its %s', (id, role) => {
  const level = eraseAll(SAMPLES.find((sample) => sample.id === id).create(), role)
  expect(kindsOf(checkLevel(level))).toContain('unreachable-exit')
})

describe('the keep', () => {
  const verdictOn = (game) => wholeVerdict(finishJob(createCheck(game).run()).levels)

  test('passes the check, with every coin in reach, and can be played to its end', () =>
    expectPlayable(SAMPLE_PROJECT.create()))

  test('has its key reported once that is moved to a floor behind its door', () => {
    const { project, levels } = SAMPLE_PROJECT.create()
    const moved = new Map(levels)
      .set('cellar', eraseAll(levels.get('cellar'), 'key'))
      .set('gallery', paintBox(levels.get('gallery'), material('redKey'), box(10, 2)))
    const { problems } = verdictOn({ project, levels: moved })
    expect(problems.find(({ kind }) => kind === 'unreachable-key')).toMatchObject({
      level: 'gallery',
      x: 10,
      y: 2,
      reason: expect.stringMatching(/red key is behind the red door/i),
    })
    expect(problems).toContainEqual(expect.objectContaining({ kind: 'unreachable-exit', level: 'tower' }))
  })
})
