import { expect, it } from 'vitest'
import { levelFromRows } from '../../../testing/levelFromRows'
import { checkLevel } from '../checkLevel'

const problemsIn = (rows, settings = {}) => checkLevel(levelFromRows(rows, settings)).problems

it.each(['#', '~', 'T', ' '])('can’t pass “%s”', (barrier) => {
  expect(problemsIn([`o@${barrier}o>`])).toEqual([
    { kind: 'unreachable-exit', x: 4, y: 0 },
    { kind: 'unreachable-coin', x: 3, y: 0 },
  ])
})

it('crosses the seam of a wrapped level', () => {
  expect(problemsIn(['@#o'], { wrap: true })).toEqual([])
})

it('takes one diagonal with six neighbours, and neither with four', () => {
  const rows = ['o#o', '#@#', 'o#o']
  expect(problemsIn(rows)).toHaveLength(4)
  expect(problemsIn(rows, { neighbours: 6 }).map(({ x, y }) => [x, y])).toEqual([
    [0, 0],
    [2, 2],
  ])
})

it('asks for a start, and blames no coin for the lack of one', () => {
  expect(problemsIn(['..o'])).toEqual([{ kind: 'no-start', x: 0, y: 0 }])
})
