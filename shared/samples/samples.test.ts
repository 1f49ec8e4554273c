import { describe, expect, test } from 'vitest'
import { roleGrid, roleReader } from '../level/cellRoles'
import { ROLE_BIT } from '../level/role'
import { checkLevel } from '../play/check/checkLevel'
import { RoleMap } from '../play/RoleMap'
import { SAMPLES } from './samples'

describe.each(SAMPLES)('$title', ({ create }) => {
  const level = create()

  test('has one start and one exit', () => {
    const roles = RoleMap.of(level)
    expect([ROLE_BIT.start, ROLE_BIT.exit].map((bit) => roles.indicesWith(bit).length)).toEqual([1, 1])
  })

  test('passes the check, with every coin in reach', () => {
    const { problems, coins, reachableCoins } = checkLevel(level)
    expect(problems).toEqual([])
    expect(coins).toBeGreaterThanOrEqual(8)
    expect(reachableCoins).toBe(coins)
  })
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
