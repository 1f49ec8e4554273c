import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { levelFromText } from '../../formats/text/levelFromText'
import { finishJob } from '../../job'
import { playedOut } from '../testing/dungeons'
import { createCheck } from './checkLevel'

const { cases } = JSON.parse(readFileSync('../shared/cases/locks.json', 'utf8'))

test.each(cases.map((each, i) => [i + 1, each]))('dungeon %i gets its verdict', (_, { map, ...verdict }) => {
  const level = levelFromText(map)
  const check = createCheck(level)
  const { problems, prizes } = finishJob(check.run()).levels.get('')
  const ofKind = (kind) => problems.filter((problem) => problem.kind === kind)
  expect({
    unreachableCoins: ofKind('unreachable-coin')
      .map(({ x, y }) => `${x},${y}`)
      .sort(),
    exitReachable: ofKind('unreachable-exit').length === 0,
    softLock: ofKind('soft-lock').length > 0,
  }).toEqual(verdict)
  expect(ofKind('trap')).toEqual([])
  for (const { x, y } of prizes)
    expect(playedOut(level, check.witness({ level: '', x, y })).game.cell).toEqual({ x, y })
})
