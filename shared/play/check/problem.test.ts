import { expect, it } from 'vitest'
import { towerFromRows } from '../testing/towerFromRows'
import { checkLevel } from './checkLevel'
import { summaryOf } from './problem'

function summaryFor(level) {
  const findings = checkLevel(level)
  return summaryOf(findings.problems.length, findings)
}

it('counts the reachable coins only when they were judged', () => {
  expect(summaryFor(towerFromRows([' oX']))).toBe('No problems · 1 of 1 coins reachable')
  expect(summaryFor(towerFromRows(['  o'], { mode: 'walk' }))).toBe('1 problem')
})

it('lists a blocked start before what it cuts off', () => {
  const { problems } = checkLevel(towerFromRows(['XXXX', '@ o>']))
  expect(problems.map(({ kind }) => kind)).toEqual(['blocked-start', 'unreachable-exit', 'unreachable-coin'])
})
